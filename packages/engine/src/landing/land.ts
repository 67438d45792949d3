import { isAncestor } from "../git/commits.ts";
import { resolveCommit } from "../git/refs.ts";
import { syncRef } from "../git/sync.ts";
import type { ActiveRun } from "../run/active-run.ts";
import type { Candidate } from "../task/events.ts";
import type { Task } from "../task/task.ts";
import { moveBranch } from "./move-branch.ts";
import { pushOrWarn } from "./push.ts";
import { branchWithoutStrays } from "./stray-move.ts";

/** Moves the branch to a candidate that has passed. After a crash, git says whether it had. */
export async function land(run: ActiveRun, task: Task, candidate: Candidate): Promise<void> {
  const { git, record } = run;
  const { attempt } = task.snapshot.context;
  const { commit, parents } = candidate;
  const branch = await branchWithoutStrays(run);

  // Nothing refers to a candidate, so git may have collected it during a long stop.
  const landed =
    branch !== null &&
    (await resolveCommit(git, commit)) !== null &&
    (branch.commit === parents[0]
      ? await moveBranch(run, branch, commit)
      : await isAncestor(git, commit, branch.commit));
  if (!landed) {
    record.send(task.id, { type: "candidate.outdated", attempt });
    return;
  }

  await syncRef(run.repository, `refs/heads/${record.row.branch}`);
  record.write(() => {
    record.update({ tip: commit });
    record.send(task.id, { type: "candidate.landed", attempt, commit });
  });
  run.climbed = { commit, failure: null };
  await pushOrWarn(run);
}
