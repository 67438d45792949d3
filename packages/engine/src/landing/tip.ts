import type { ActiveRun, ClimbedTip } from "../run/active-run.ts";
import { baseRequestId, variablesOf } from "../run/request.ts";
import { missingStop, RunStop, setupStop } from "../run/stop.ts";
import type { Check } from "../task/events.ts";
import { explainFailure, type Failure } from "../task/failure.ts";
import { climb } from "./climb.ts";
import { isOwnDoing, queueRepair } from "./repair.ts";
import { matchLanded, readLanded } from "./trailers.ts";

/** Climbs the whole of the project's ladder on the branch's tip, and then builds on that commit. */
export async function adoptTip(run: ActiveRun, commit: string): Promise<void> {
  const { git, record } = run;
  const climbed = await climbWhole(run, commit);
  if (climbed === null) return;
  const ours = climbed.failures.filter(
    (failure) => commit === record.tip && isOwnDoing(record.tasks, failure),
  );
  const theirs = climbed.failures.find((failure) => !ours.includes(failure));
  if (theirs && !run.settings.allowRed) throw redStop(run, commit, theirs);
  for (const failure of ours) queueRepair(run, failure);
  run.climbed = climbed;
  if (commit === record.tip) return;

  const landed = await readLanded(git, `${record.tip}..${commit}`);
  const commits = matchLanded(
    record.tasks.map(({ spec }) => spec),
    landed,
  );
  record.write(() => {
    record.update({ tip: commit });
    record.notice(
      "info",
      `${record.row.branch} has moved on to ${commit.slice(0, 7)}; building on that.`,
    );
    for (const [id, found] of commits) record.send(id, { type: "task.found-done", commit: found });
  });
}

/** What is known about a tip once a candidate has landed on it. Null if it takes a climb to know. */
export function afterLanding(
  before: ClimbedTip | null,
  commit: string,
  checks: readonly Check[],
  skipped: readonly string[],
): ClimbedTip | null {
  if (before === null && skipped.length > 0) return null;
  const notRerun = Object.entries(before?.tests ?? {}).filter(
    ([run]) => !checks.some(({ command }) => command === run),
  );
  return {
    commit,
    whole: skipped.length === 0,
    failures: (before?.failures ?? []).filter(
      (failure) => "rung" in failure && skipped.includes(failure.rung),
    ),
    tests: { ...Object.fromEntries(notRerun), ...countsOf(checks) },
  };
}

/** Null if it was interrupted. Under `--allow-red` it goes on past a red rung, to know them all. */
async function climbWhole(run: ActiveRun, commit: string): Promise<ClimbedTip | null> {
  const { record, tools } = run;
  const request = {
    id: baseRequestId(record.id),
    commit,
    parent: commit,
    workspace: await tools.workspace(commit),
    variables: variablesOf(record.id, null),
  };
  const ladder = await tools.ladder([commit]);
  const checks: Check[] = [];
  const failures: Failure[] = [];
  while (checks.length < ladder.length && (failures.length === 0 || run.settings.allowRed)) {
    const verdict = await climb(
      run,
      { ...request, rungs: ladder.slice(checks.length) },
      run.watch(null),
    );
    if (verdict.kind === "interrupted") return null;
    checks.push(...verdict.checks);
    if (verdict.kind === "green") continue;
    const { failure } = verdict;
    if (failure.kind === "setup") throw setupStop(failure);
    if (failure.kind === "rung" && failure.missing) throw missingStop(failure);
    failures.push(failure);
  }
  return { commit, whole: true, failures, tests: countsOf(checks) };
}

function countsOf(checks: readonly Check[]): Record<string, number> {
  return Object.fromEntries(
    checks.flatMap(({ command, tests }) => (tests === null ? [] : [[command, tests]])),
  );
}

function redStop({ record }: ActiveRun, commit: string, failure: Failure): RunStop {
  const { base, baseCommit, branch } = record.row;
  const place = commit === baseCommit ? base : branch;
  return new RunStop({
    reason: "red-base",
    message: explainFailure(
      `The ladder is red on ${place} (${commit.slice(0, 7)}) before any agent has touched it.`,
      failure,
    ),
    cure: `Commit a fix on ${place}, or pass --allow-red if the next task is meant to fix it. If it passes in your checkout, a clean worktree lacks something: see \`setup\` and \`copy\`.`,
  });
}
