import path from "node:path";
import { groupBy } from "@pawl/plan";
import type { CodeOwners } from "../ports/forge.ts";
import type { ShipSettings } from "../ports/settings.ts";

/** Names the group of some work. `name` is its task's id, or else its commit's. */
export type Grouping = (files: readonly string[], name: string) => string;

export function groupingBy(
  by: NonNullable<ShipSettings["by"]>,
  owners: CodeOwners | null,
): Grouping {
  if (by === "task") return (_files, name) => name;
  if (by === "dir") return mainFolder;
  return (files) => ownersOf(files, owners).join(" ") || "no owner";
}

export function ownersOf(files: readonly string[], owners: CodeOwners | null): string[] {
  return [...new Set(files.flatMap((file) => owners?.ownersOf(file) ?? []))].sort();
}

const testFolder = /(^|\/)(__)?(tests?|specs?|e2e)(__)?(\/|$)/i;

/** The folder with the most files. Tests and the root's manifests go along with whatever code they came with. */
function mainFolder(files: readonly string[]): string {
  const all = files.map((file) => path.posix.dirname(file));
  const code = all.filter((folder) => !testFolder.test(folder));
  const inner = code.filter((folder) => folder !== ".");
  const folders = [inner, code, all].find(({ length }) => length > 0) ?? [];
  const counted = [...groupBy(folders, (folder) => [folder])];
  return counted.sort(([, one], [, other]) => other.length - one.length)[0]?.[0] ?? ".";
}
