import { existsSync } from "node:fs";
import { realpath } from "node:fs/promises";
import path from "node:path";
import { PawlError } from "@pawl/engine";

const usualPlans = [
  "prd.json",
  "PRD.json",
  "plans/prd.json",
  "scripts/ralph/prd.json",
  ".ralph/prd.json",
  "tasks.json",
];

/** The plan in the first of the folders that has any; null if none has. */
export async function findPlan(folders: readonly string[]): Promise<string | null> {
  for (const folder of folders) {
    const present = usualPlans
      .map((name) => path.join(folder, name))
      .filter((file) => existsSync(file));
    // Two names may be one file, on a disk that ignores case.
    const plans = [...new Set(await Promise.all(present.map((file) => realpath(file))))];
    if (plans.length > 1) {
      const names = plans.map((file) => path.relative(folder, file));
      throw new PawlError(
        "usage",
        `There are several plans: ${names.join(", ")}.`,
        `Name one, as in \`pawl run ${names[0]}\`.`,
      );
    }
    if (plans[0] !== undefined) return plans[0];
  }
  return null;
}

export function noPlan(folder: string): PawlError {
  return new PawlError(
    "usage",
    `There is no plan in ${folder}. Pawl looked for ${usualPlans.join(", ")}.`,
    'Name yours, as in `pawl run PLAN`, or write a prd.json such as {"tasks": [{"title": "Add a pager"}]}.',
  );
}

/** How a run names its plan: relative to the checkout, or absolute if it lies outside. */
export async function planName(root: string, file: string): Promise<string> {
  const real = await realpath(file).catch(() => file);
  const relative = path.relative(root, real);
  return relative === "" || relative.split(path.sep)[0] === ".." ? real : relative;
}
