import { readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import path from "node:path";
import { PlanError } from "@pawl/plan";
import { isWithin, oneLine } from "@pawl/process";
import { decodeText } from "@pawl/process/text";
import type { Attachments, SpecFile } from "../store/stored.ts";

const largestSpec = 1024 * 1024;

/** Anyone may have written the plan, so it may name only files in the repository or in its own folder. */
export function readSpecFile(root: string, planFile: string, name: string): SpecFile {
  const folder = realPathOf(path.dirname(path.resolve(root, planFile))) ?? root;
  const isAllowed = (file: string): boolean =>
    [root, folder].some(
      (top) => isWithin(file, top) && !path.relative(top, file).split(path.sep).includes(".git"),
    );
  const refuse = (problem: string, cure: string): PlanError =>
    new PlanError(`The spec file ${JSON.stringify(oneLine(name, 200))} ${problem}.`, cure);
  const outside = refuse(
    "leads outside the repository and the plan's folder",
    "Move the file into one of them, and name it by a relative path.",
  );

  // Tools differ on what such a path is relative to.
  const places = [folder, root, path.dirname(folder)].map((base) => path.resolve(base, name));
  if (!places.some(isAllowed)) throw outside;
  if (name.endsWith("*")) {
    const names = places.flatMap((place) => {
      const real = realPathOf(path.dirname(place));
      return real !== null && isAllowed(real) ? markdownIn(real, path.basename(name)) : [];
    });
    const list = [...new Set(names)].sort().join("\n");
    return { name, file: null, base64: Buffer.from(list).toString("base64") };
  }
  for (const place of places.filter(isAllowed)) {
    const real = realPathOf(place);
    if (real === null) continue;
    if (!isAllowed(real)) throw outside;
    const stats = statSync(real);
    if (!stats.isFile()) continue;
    if (isForSecrets(real)) throw refuse("is a file of secrets", "Name the task's own spec.");
    if (stats.size > largestSpec) throw refuse("is over 1 MB", "Keep to what the task needs.");
    try {
      return { name, file: path.relative(root, real), base64: readFileSync(real, "base64") };
    } catch (error) {
      throw refuse(`cannot be read (${(error as NodeJS.ErrnoException).code})`, "Mend its mode.");
    }
  }
  return { name, file: null, base64: null };
}

function markdownIn(folder: string, pattern: string): string[] {
  try {
    return readdirSync(folder).filter(
      (one) => one.startsWith(pattern.slice(0, -1)) && one.endsWith(".md"),
    );
  } catch {
    return [];
  }
}

/** Such a file is never read as a goal or a spec, which would be stored, shown and given to an agent. */
export function isForSecrets(file: string): boolean {
  const name = path.basename(file);
  return (
    !/\.(?:md|example|sample)$/i.test(name) &&
    /^\.env(?:rc$|\.|$)|\.(?:env|pem|key|p12|pfx|tfvars|npmrc|netrc|pgpass|pypirc)$|credentials$|^id_(?:rsa|ecdsa|ed25519)$/i.test(
      name,
    )
  );
}

export function orderFileOf(planFile: string): string {
  const { dir, name } = path.parse(planFile);
  return path.join(dir, `${name}.order.json`);
}

/** The attachments that are found by the plan's own path. */
export function readBesidePlan(root: string, planFile: string): Omit<Attachments, "specs"> {
  const home = path.resolve(root, planFile, "../..");
  const state =
    path.basename(home) === ".taskmaster" ? textOf(path.join(home, "state.json")) : null;
  return { order: textOf(path.resolve(root, orderFileOf(planFile))), tag: currentTag(state) };
}

function currentTag(state: string | null): string | null {
  try {
    const { currentTag: tag } = JSON.parse(state ?? "{}") as { currentTag?: unknown };
    return typeof tag === "string" ? tag : null;
  } catch {
    // The reader then says which tag it took.
    return null;
  }
}

function textOf(file: string): string | null {
  const real = realPathOf(file);
  return real !== null && statSync(real).isFile() ? decodeText(readFileSync(real), file) : null;
}

function realPathOf(file: string): string | null {
  try {
    return realpathSync(file);
  } catch {
    return null;
  }
}
