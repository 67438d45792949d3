import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import { PawlError } from "../error.ts";
import { currentBranch } from "../git/checkout.ts";
import { saveInputs } from "../store/runs.ts";
import type { ActiveRun } from "./active-run.ts";
import { readGuidance } from "./guidance-files.ts";
import { isAway } from "./locate.ts";
import { planChanges } from "./plan-changes.ts";
import { parsePlan, readPlanFile } from "./plan-file.ts";
import { isReplaced } from "./same-plan.ts";

/** Takes in the user's edits to the plan and the guidance, between attempts. */
export async function refreshInputs(run: ActiveRun): Promise<void> {
  const { record, repository } = run;
  const { row } = record;
  if (isAway(row, await currentBranch(run.git))) return;

  const leaveOut = [row.plan, ...run.bookkeeping.paths];
  const guidance = await readGuidance(repository.root, run.settings.guidance, leaveOut);
  let { plan } = run;
  let bytes = run.inputs.plan;
  try {
    const found = await readPlanFile(path.resolve(repository.root, row.plan));
    const edited = found.equals(bytes) ? plan : parsePlan(row.plan, found, record.tasks);
    if (!isReplaced(record.tasks, edited)) [plan, bytes] = [edited, found];
  } catch (error) {
    if (!(error instanceof PawlError)) throw error;
  }

  const inputs = { ...run.inputs, plan: bytes, guidance };
  if (isDeepStrictEqual(inputs, run.inputs)) return;
  record.write(() => {
    saveInputs(run.store, record.id, inputs);
    record.applyPlan(planChanges(record.tasks, plan, new Map(), run.clock()));
  });
  run.inputs = inputs;
  run.plan = plan;
}
