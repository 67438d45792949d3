import { PawlError } from "../error.ts";
import { isAncestor } from "../git/commits.ts";
import type { Git } from "../git/git.ts";
import type { ActiveRun } from "../run/active-run.ts";
import { baseRequestId, variablesOf } from "../run/request.ts";
import { isSettled } from "../run/schedule.ts";
import { RunStop } from "../run/stop.ts";
import { explainFailure, type Failure } from "../task/failure.ts";
import { climb } from "./climb.ts";
import { assertMovable } from "./move-branch.ts";
import { branchWithoutStrays } from "./stray-move.ts";
import { matchLanded, readLanded } from "./trailers.ts";

/** Where the run branch is now. It may have moved forward, but nowhere else. */
export async function branchTip(run: ActiveRun): Promise<string> {
  const { git, record } = run;
  const branch = await branchWithoutStrays(run);
  await assertNotRewritten(git, record.row.branch, record.tip, branch.commit);
  if (!record.tasks.every(isSettled))
    assertMovable(record.row.branch, branch, run.settings.namedBranch);
  return branch.commit;
}

export async function assertNotRewritten(
  git: Git,
  name: string,
  left: string,
  found: string,
): Promise<void> {
  if (found === left || (await isAncestor(git, left, found))) return;
  throw new PawlError(
    "environment",
    `The run branch ${name} was rewritten: it no longer holds ${left.slice(0, 12)}, where the run left it.`,
    `Put it back with \`git branch -f ${name} ${left.slice(0, 12)}\`. To go on from the new history, \`git branch NAME ${name}\` and \`pawl run --branch NAME\`.`,
  );
}

/** Climbs the project's rungs on a commit that the run did not make, and then builds on it. */
export async function adoptTip(run: ActiveRun, commit: string): Promise<void> {
  const { git, record, tools } = run;
  const request = {
    id: baseRequestId(record.id),
    commit,
    parent: commit,
    rungs: await tools.ladder([commit]),
    workspace: await tools.workspace(commit),
    variables: variablesOf(record.id, null),
  };
  const verdict = await climb(run, request, run.watch(null));
  if (verdict.kind === "interrupted") return;
  const failure = verdict.kind === "red" ? verdict.failure : null;
  if (failure?.kind === "setup") throw setupStop(failure);
  if (failure && !run.settings.allowRed) throw redStop(run, commit, failure);
  run.climbed = { commit, failure };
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

export function setupStop(failure: Failure): RunStop {
  return new RunStop({
    reason: "setup",
    message: explainFailure("No usable worktree could be made.", failure),
    cure: "Make that command work on a fresh clone, or set `setup` in pawl.config.json.",
  });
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
