import { mkdirSync, realpathSync } from "node:fs";
import path from "node:path";
import type { Home } from "@pawl/engine";
import { PawlError } from "@pawl/errors";
import type { PlanTask } from "@pawl/plan";
import { isWithin, replaceFile } from "@pawl/process";
import { Refusal } from "./refusal.ts";

/** A path from a request, relative to the checkout. It may not lead out of it, by name or by link. */
export function planWithin(root: string, wanted: string): string {
  const real = realPathSoFar(path.resolve(root, wanted));
  const file = path.relative(root, real);
  if (file !== "" && isWithin(real, root) && !file.toLowerCase().split(path.sep).includes(".git"))
    return file;
  throw new PawlError(
    "usage",
    `The plan ${JSON.stringify(wanted)} is not a file of the project.`,
    "Give a path that stays inside the repository and outside .git, also after links.",
  );
}

/** A plan may be on the base and not yet in the checkout. */
function realPathSoFar(file: string): string {
  try {
    return realpathSync(file);
  } catch {
    return path.join(realPathSoFar(path.dirname(file)), path.basename(file));
  }
}

export function assertNoChecks(tasks: readonly PlanTask[]): void {
  const task = tasks.find(
    ({ verify, guard, codemod }) => verify.length > 0 || (guard ?? codemod) !== undefined,
  );
  if (task === undefined) return;
  throw new Refusal(
    "forbidden",
    `Task ${JSON.stringify(task.id)} carries "verify", "codemod" or "guard", which this project does not take over HTTP.`,
    'Leave them out, or set "allowInlineChecks": true in its pawl.config.json.',
  );
}

/** The plan of a run that has no file in the repository. */
export function writeRunPlan(home: Home, runId: string, text: string): void {
  const file = home.plan(runId);
  mkdirSync(path.dirname(file), { recursive: true });
  replaceFile(file, text, { fsync: true });
}
