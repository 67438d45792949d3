import { changedFiles, mergeCommits, pawlAuthor, resolveCommit, writeCommit } from "@pawl/git";
import { kindOf } from "../kinds/kind-of.ts";
import type { Failure, RungFailure } from "../machines/failure.ts";
import type { Task } from "../machines/task.ts";
import type { Change, Watch } from "../ports/runner.ts";
import type { Collision } from "../prompt/note.ts";
import {
  findBlame,
  landedBetween,
  parentIn,
  rungsUpTo,
  trialResultOf,
  type LandedTask,
  type Trial,
  type TrialResult,
} from "../tip/bisect.ts";
import type { AttemptParts } from "./parts.ts";

type Parts = Pick<AttemptParts, "git" | "record" | "tools" | "ladder">;

/** Which of the tasks that landed during an attempt it ran into. Null if the fault is its own. */
export async function findCollision(
  parts: Parts,
  task: Task,
  failure: Failure,
  watch: Watch,
): Promise<Collision | null> {
  const { start, triedOn, work } = task.snapshot.context;
  if (!work?.change || start === null || kindOf(task.spec).startHoldsWork) return null;
  if (failure.kind === "conflict") {
    const landed = await landedBetween(parts, start, parts.record.tip);
    const files = [...failure.files, ...work.change.files];
    return { landedFirst: await thatTouched(parts, landed, files) };
  }

  if (failure.kind !== "rung" || failure.alreadyRed || triedOn === null || triedOn === start)
    return null;
  const { change } = work;
  if ((await resolveCommit(parts.git, change.commit)) === null) return null;
  const trial: Trial = (parent, { afresh }) =>
    tryTogether(parts, task, { parent, change, failure, afresh }, watch);
  if ((await trial(start, { afresh: false })) !== "passes") return null;
  const landed = await landedBetween(parts, start, triedOn);
  const blame = await findBlame(landed, triedOn, trial, parentIn(parts.git));
  if (blame.kind === "task") return { landedFirst: [blame.culprit] };
  // With no task to name, the note would only say "it passes alone", so that is checked a second time.
  if (blame.kind === "nobody" && (await trial(start, { afresh: true })) === "passes")
    return { landedFirst: [] };
  if (!watch.signal.aborted)
    parts.record.notice(
      "warning",
      `${task.id}: the ${failure.rung} rung gave different results on the same files, so no other task is blamed. If it is flaky, give it \`retries\`.`,
    );
  return null;
}

/** The landed tasks that changed any of these files, in the order of the files. */
async function thatTouched(
  { git }: Parts,
  landed: LandedTask[],
  files: string[],
): Promise<LandedTask[]> {
  const changed = new Map<LandedTask, string[]>();
  for (const other of landed)
    changed.set(other, await changedFiles(git, `${other.commit}^`, other.commit));
  const touching = (file: string): LandedTask[] =>
    landed.filter((other) => changed.get(other)?.includes(file));
  return [...new Set(files.flatMap(touching))];
}

async function tryTogether(
  parts: Parts,
  task: Task,
  what: { parent: string; change: Change; failure: RungFailure; afresh: boolean },
  watch: Watch,
): Promise<TrialResult> {
  const { parent, change, failure, afresh } = what;
  const { tree, conflicts } = await mergeCommits(parts.git, parent, change.commit);
  if (conflicts.length > 0) return "unclear";
  const draft = { tree, parents: [parent], message: "Look for a collision" };
  const commit = await writeCommit(parts.git, pawlAuthor, draft);
  const ladder = await parts.tools.ladder([parent, tree], task.spec);
  const rungs = rungsUpTo(ladder, failure);
  const options = { parent, rungs, afresh };
  return trialResultOf(failure, await parts.ladder.climbFor(task, commit, watch, options));
}
