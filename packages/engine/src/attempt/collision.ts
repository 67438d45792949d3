import { changedFiles, mergeCommits, pawlAuthor, resolveCommit, writeCommit } from "@pawl/git";
import {
  findBlame,
  landedBetween,
  outcomeOf,
  parentIn,
  rungsUpTo,
  type Outcome,
  type Rival,
  type Trial,
} from "../tip/bisect.ts";
import { climbFor } from "../ladder/climb-for-task.ts";
import type { Change, Watch } from "../ports/runner.ts";
import type { ActiveRun } from "../run/active-run.ts";
import { attemptRequestId, changeRef } from "../ports/request-ids.ts";
import type { Failure, RungFailure } from "../machines/failure.ts";
import type { Collision } from "../prompt/note.ts";
import type { Task } from "../machines/task.ts";

/** Which of the tasks that landed during an attempt it ran into. Null if the fault is its own. */
export async function findCollision(
  run: ActiveRun,
  task: Task,
  failure: Failure,
  watch: Watch,
): Promise<Collision | null> {
  const { attempt, start, triedOn, work } = task.snapshot.context;
  if (!work?.change || start === null || task.spec.merges) return null;
  const ref = changeRef(attemptRequestId(run.record.id, task.id, attempt));
  if (failure.kind === "conflict") {
    const landed = await landedBetween(run, start, run.record.tip);
    return {
      ref,
      rivals: await thatTouched(run, landed, [...failure.files, ...work.change.files]),
    };
  }

  if (failure.kind !== "rung" || failure.alreadyRed || triedOn === null || triedOn === start)
    return null;
  const { change } = work;
  if ((await resolveCommit(run.git, change.commit)) === null) return null;
  const trial: Trial = (parent, { afresh }) =>
    tryTogether(run, task, { parent, change, failure, afresh }, watch);
  if ((await trial(start, { afresh: false })) !== "passes") return null;
  const landed = await landedBetween(run, start, triedOn);
  const blame = await findBlame(landed, triedOn, trial, parentIn(run.git));
  if (blame.kind === "task") return { ref, rivals: [blame.rival] };
  // With no task to name, "it passes alone" is all that is said, and that has been seen only once.
  if (blame.kind === "nobody" && (await trial(start, { afresh: true })) === "passes")
    return { ref, rivals: [] };
  if (!watch.signal.aborted)
    run.record.notice(
      "warning",
      `${task.id}: the ${failure.rung} rung gave different results on the same files, so no other task is blamed. If it is flaky, give it \`retries\`.`,
    );
  return null;
}

/** In the order of the files. */
async function thatTouched({ git }: ActiveRun, landed: Rival[], files: string[]): Promise<Rival[]> {
  const changed = new Map<Rival, string[]>();
  for (const rival of landed)
    changed.set(rival, await changedFiles(git, `${rival.commit}^`, rival.commit));
  const touching = (file: string): Rival[] =>
    landed.filter((rival) => changed.get(rival)?.includes(file));
  return [...new Set(files.flatMap(touching))];
}

async function tryTogether(
  run: ActiveRun,
  task: Task,
  what: { parent: string; change: Change; failure: RungFailure; afresh: boolean },
  watch: Watch,
): Promise<Outcome> {
  const { parent, change, failure, afresh } = what;
  const { tree, conflicts } = await mergeCommits(run.git, parent, change.commit);
  if (conflicts.length > 0) return "unclear";
  const draft = { tree, parents: [parent], message: "Look for a collision" };
  const commit = await writeCommit(run.git, pawlAuthor, draft);
  const ladder = await run.tools.ladder([parent, tree], task.spec);
  const rungs = rungsUpTo(ladder, failure);
  return outcomeOf(
    failure,
    await climbFor(run, task, { commit, parent, rungs }, watch, { afresh }),
  );
}
