import { readFileSync, realpathSync, statSync } from "node:fs";
import path from "node:path";
import { PlanError } from "@pawl/plan";
import { oneLine } from "../text.ts";

/** The files that belong to a plan besides its own, as they were when it was read. */
export interface Attachments {
  specs: SpecFile[];
  /** The text of the order that is kept beside the plan. */
  order: string | null;
}

export interface SpecFile {
  /** As the plan has it. */
  name: string;
  /** Relative to the checkout. Both are null if there is no such file. */
  file: string | null;
  base64: string | null;
}

const largestSpec = 1024 * 1024;

/** A plan is anybody's text, so it reaches only the repository and its own folder. */
export function readSpecFile(root: string, planFile: string, name: string): SpecFile {
  const folder = realpathSync(path.dirname(path.resolve(root, planFile)));
  const isAllowed = (file: string): boolean => isWithin(root, file) || isWithin(folder, file);
  const refuse = (problem: string, cure: string): PlanError =>
    new PlanError(`The spec file ${JSON.stringify(oneLine(name, 200))} ${problem}.`, cure);
  const outside = refuse(
    "leads outside the repository and the plan's folder",
    "Move the file into one of them, and name it by a relative path.",
  );

  // Tools differ on what such a path is relative to.
  const places = [folder, root, path.dirname(folder)].map((base) => path.resolve(base, name));
  if (!places.some(isAllowed)) throw outside;
  for (const place of places.filter(isAllowed)) {
    const real = realPathOf(place);
    if (real === null) continue;
    if (!isAllowed(real)) throw outside;
    const stats = statSync(real);
    if (!stats.isFile()) continue;
    if (stats.size > largestSpec) throw refuse("is over 1 MB", "Keep to what the task needs.");
    try {
      return { name, file: path.relative(root, real), base64: readFileSync(real, "base64") };
    } catch (error) {
      throw refuse(`cannot be read (${(error as NodeJS.ErrnoException).code})`, "Mend its mode.");
    }
  }
  return { name, file: null, base64: null };
}

export function orderFileOf(planFile: string): string {
  const { dir, name } = path.parse(planFile);
  return path.join(dir, `${name}.order.json`);
}

export function readOrderFile(root: string, planFile: string): string | null {
  const file = realPathOf(path.resolve(root, orderFileOf(planFile)));
  return file !== null && statSync(file).isFile() ? readFileSync(file, "utf8") : null;
}

function realPathOf(file: string): string | null {
  try {
    return realpathSync(file);
  } catch {
    return null;
  }
}

function isWithin(folder: string, file: string): boolean {
  const steps = path.relative(folder, file).split(path.sep);
  return steps[0] !== ".." && !steps.includes(".git");
}
