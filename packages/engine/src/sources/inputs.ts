import { stat } from "node:fs/promises";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { PawlError } from "@pawl/errors";
import { checkoutBranch } from "@pawl/git";
import type { ActiveRun } from "../run/active-run.ts";
import { RunStop } from "../machines/stop.ts";
import { saveInputs, type RunRow } from "../store/runs.ts";
import { planChanges } from "./plan-changes.ts";
import { isReplaced } from "./same-plan.ts";
import { readInputs } from "./guidance-files.ts";
import { isUnchanged, loadPlan, type LoadedPlan } from "./load.ts";

/** Time enough to finish saving a file, and not a night lost to a typo. */
const patienceMs = 15_000;
const headFollowsMs = 100;

/** Takes in the user's edits, before an attempt starts. False while it waits for a plan that it can read, or for git. */
export async function refreshInputs(run: ActiveRun): Promise<boolean> {
  const { record } = run;
  const { row } = record;
  if (row.pinned || isAway(row, await checkoutBranch(run.repository))) return true;

  const edited = await readEditedPlan(run);
  if (edited === null && run.clock() < (run.unreadableSince ?? 0) + patienceMs) return false;
  const { plan, files } = edited ?? { plan: run.plan, files: run.inputs };
  const inputs = await readInputs(run, row.plan, files);
  if (isDeepStrictEqual(inputs, run.inputs)) return true;

  // A `git switch` writes the files under the index's lock, and HEAD a moment after that.
  const lockFile = path.join(run.repository.gitDir, "index.lock");
  const lock = await stat(lockFile).catch(() => null);
  if (lock && run.clock() < lock.mtimeMs + patienceMs) return false;
  if (lock) {
    record.warnOnce(
      `Edits to the plan and the guidance do not count while ${lockFile} is there. If no git is at work in the checkout, remove it.`,
    );
    return true;
  }
  await sleep(headFollowsMs);
  if (isAway(row, await checkoutBranch(run.repository))) return true;

  if (plan !== run.plan && isReplaced(record.tasks, plan)) {
    throw new RunStop({
      reason: "plan-replaced",
      message: `${row.plan} holds another plan now: none of the tasks that landed is in it.`,
      cure: "`pawl run` starts it as a new run, on a branch of its own.",
    });
  }

  record.write(() => {
    saveInputs(run.store, record.id, inputs);
    if (plan !== run.plan)
      record.notice("info", `${row.plan} has changed; going on with the new version.`);
    record.applyPlan(planChanges(record.tasks, plan, new Map(), run.clock()));
  });
  run.inputs = inputs;
  run.plan = plan;
  return true;
}

/** A task in flight may be deaf to being marked done or dropped. It is told again once it is at rest. */
export function catchUpWithPlan({ record, plan, clock }: ActiveRun): void {
  const lags = record.tasks.some(
    ({ spec, position, snapshot: { value } }) =>
      (value === "pending" || value === "blocked") &&
      (spec.done || (position === null && !spec.repair)),
  );
  if (lags) record.applyPlan(planChanges(record.tasks, plan, new Map(), clock()));
}

async function readEditedPlan(run: ActiveRun): Promise<LoadedPlan | null> {
  const { record, repository, inputs } = run;
  try {
    const loaded = (await isUnchanged(repository.root, record.row.plan, inputs))
      ? { plan: run.plan, files: inputs }
      : await loadPlan(repository.root, record.row.plan, record.tasks, { mode: record.row.mode });
    run.unreadableSince = null;
    return loaded;
  } catch (error) {
    if (!(error instanceof PawlError)) throw error;
    if (run.unreadableSince === null) {
      const wait = `Waiting ${patienceMs / 1000} s for it to be saved, then going on with the last good version.`;
      record.notice("warning", `${error.message} ${wait}`);
      run.unreadableSince = run.clock();
    }
    return null;
  }
}

/** Another branch's copy of the plan is not an edit of this one. */
export function isAway(row: RunRow, head: string | null): boolean {
  return head !== row.startedOn && !path.isAbsolute(row.plan);
}
