import { hasLandedNarrowed, landedWithout, type Task } from "../machines/task.ts";
import { listEvents } from "../store/events.ts";
import type { RunRecord, RunView } from "../store/record.ts";
import { hasSameCode, passedCommits } from "./from-nothing.ts";
import type { TipParts } from "./parts.ts";

// Work may not leave the run until the whole ladder has seen the tip. All that says so is stored,
// since `pawl merge` and `pawl pr` have to know it without owning the run.

type Parts = Pick<TipParts, "git" | "store" | "bookkeeping">;

/** Why the whole ladder has yet to be climbed on a commit of the branch. Null if it need not be. */
export async function owedClimb(
  parts: Parts,
  run: RunView,
  tip: string,
): Promise<"left-out" | "not-ours" | null> {
  if (await endsInOthersWork(parts, run, tip)) return "not-ours";
  const { vouched } = run.row.snapshot.context;
  // A landing vouches for the tip even if its rungs have narrowed themselves.
  const isNarrowed = hasLandedNarrowed(run.tasks);
  if (!isNarrowed && landedWithout(run.tasks).length === 0) return null;
  const whole = [...climbedCommits(parts, run), ...(isNarrowed || !vouched ? [] : [vouched])];
  return (await hasCodeOfAny(parts, whole, tip)) ? null : "left-out";
}

/** Whether the branch ends in commits that no ladder of this run has seen, such as a person's. */
export async function endsInOthersWork(parts: Parts, run: RunView, tip: string): Promise<boolean> {
  const landed = landedCommits(run.tasks);
  if (landed.includes(tip)) return false;
  return !(await hasCodeOfAny(parts, [...landed.slice(0, 1), ...climbedCommits(parts, run)], tip));
}

/** Stores that the whole ladder has run on a commit, unless its landing says as much. */
export function markClimbed(record: RunRecord, commit: string): void {
  const { tasks, row } = record;
  const isLeftOut = landedWithout(tasks).length > 0 || hasLandedNarrowed(tasks);
  if (commit !== row.baseCommit && (isLeftOut || !landedCommits(tasks).includes(commit)))
    record.log({ type: "run.climbed", commit });
}

/** Newest first. It is not known how a task was checked that was only found on the branch. */
function landedCommits(tasks: readonly Task[]): string[] {
  return tasks
    .toSorted((a, b) => b.updatedAt - a.updatedAt)
    .flatMap(({ snapshot: { context } }) => (context.attempt > 0 ? (context.commit ?? []) : []));
}

/** The last of each kind, since the branch only moves forward. A merge of the base faces the whole ladder. */
function climbedCommits({ store }: Parts, run: RunView): string[] {
  const last = (type: "run.climbed" | "run.synced"): string[] =>
    listEvents(store, run.row.id, { type })
      .flatMap((event) => ("commit" in event ? (event.commit ?? []) : []))
      .slice(-1);
  const fromNothing = passedCommits(store, run).slice(0, 1);
  return [...last("run.climbed"), ...last("run.synced"), ...fromNothing, run.row.baseCommit];
}

async function hasCodeOfAny(parts: Parts, commits: string[], tip: string): Promise<boolean> {
  if (commits.includes(tip)) return true;
  for (const commit of commits) if (await hasSameCode(parts, commit, tip)) return true;
  return false;
}
