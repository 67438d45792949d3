import type { Rung } from "../ports/verifier.ts";
import type { ActiveRun } from "../run/active-run.ts";
import { baseRequestId, variablesOf } from "../ports/request-ids.ts";
import { climb, type Verdict } from "./climb.ts";

/** Climbs a commit as a whole, on no task's behalf. Its rungs are told of no change. */
export async function climbCommit(
  run: ActiveRun,
  commit: string,
  rungs: Rung[],
  { afresh = false, everyRung = run.settings.ratchet } = {},
): Promise<Verdict> {
  const { record, tools } = run;
  const request = {
    id: baseRequestId(record.id),
    commit,
    parent: commit,
    rungs,
    everyRung,
    workspace: await tools.workspace(commit),
    variables: variablesOf(record.id, null),
  };
  return climb(run, request, run.watch(null), { afresh });
}

export async function climbItsLadder(run: ActiveRun, commit: string): Promise<Verdict> {
  return climbCommit(run, commit, await run.tools.ladder([commit]));
}
