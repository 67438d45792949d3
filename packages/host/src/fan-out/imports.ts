import { readFileSync } from "node:fs";
import path from "node:path";
import { reachedFrom, type Graph } from "./graph.ts";
import { importResolver } from "./resolver.ts";
import type { Checkout } from "./sources.ts";
import { isScript, specifiersIn } from "./specifiers.ts";

/** Which of the files each one imports, directly or through tracked files that are not among them. */
export function importsAmong(files: readonly string[], { root, tracked, warn }: Checkout): Graph {
  const among = new Set(files);
  const resolve = importResolver(root, warn);
  const direct = new Map<string, string[]>();
  const unread: string[] = [];

  function read(file: string): string[] {
    // A file that an earlier task has converted is gone.
    if (!isScript(file) || !tracked.has(file)) return [];
    try {
      return specifiersIn(file, readFileSync(path.join(root, file), "utf8"))
        .flatMap((specifier) => resolve(file, specifier) ?? [])
        .filter((imported) => tracked.has(imported));
    } catch {
      unread.push(file);
      return [];
    }
  }
  function importsOf(file: string): string[] {
    const imported = direct.get(file) ?? read(file);
    direct.set(file, imported);
    return imported;
  }

  const isAmong = (file: string): boolean => among.has(file);
  const graph = new Map(
    files.map((file) => [file, [...reachedFrom(file, importsOf, isAmong)].filter(isAmong)]),
  );
  if (unread.length > 0) {
    const more = unread.length > 5 ? ` and ${unread.length - 5} more` : "";
    warn(`Cannot parse ${unread.slice(0, 5).join(", ")}${more}, so their imports order nothing.`);
  }
  if (files.length > 0 && !files.some(isScript)) {
    warn("--by-imports reads JavaScript and TypeScript, and no item is either.");
  }
  return graph;
}
