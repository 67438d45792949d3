import { isDeepStrictEqual } from "node:util";
import { PawlError } from "@pawl/errors";
import type { Plan } from "@pawl/plan";
import { isSettled } from "../machines/task.ts";
import type { Issue } from "../ports/tracker.ts";
import { isPassing, type IssueReader, type TrackerAccess } from "../sources/issue-feed.ts";
import { replayPlan } from "../sources/load.ts";
import { afterChanges, planChanges } from "../sources/plan-changes.ts";
import { heldIn, outdatedIn, storedIssues, trackerSource } from "../sources/tracker.ts";
import { findInputs, type RunRow } from "../store/runs.ts";
import type { Store } from "../store/store.ts";
import { listTasks } from "../store/tasks.ts";

// Reading a tracker for a run that is not live.

export class NoIssues extends PawlError {}

/** For a new run, which is refused if its tracker has nothing to do, or work that cannot be done. */
export async function firstIssues(
  name: string,
  { read, isWatched }: TrackerAccess,
): Promise<Buffer> {
  const issues = await read();
  if (issues.length === 0) {
    const cure = "Label an open issue, or check the query.";
    throw new NoIssues("usage", `${name} matches no open issue.`, cure);
  }
  const bytes = storedIssues(issues);
  const held = isWatched ? [] : heldIn(bytes);
  const outside = held.filter(({ cause }) => cause === "outside");
  const inTheWay = held.length === issues.length && outside.length === 0 ? held : outside;
  if (inTheWay.length === 0) return bytes;
  throw new PawlError(
    "usage",
    inTheWay
      .slice(0, 10)
      .map(({ id, why }) => `Issue ${id} cannot be done. ${why}`)
      .join("\n"),
    outside.length > 0
      ? "Have the query match the blocker too, close it, or remove the link."
      : "No other issue matches, so there is nothing to run.",
  );
}

/** For a run that is resumed. One whose tracker is down starts with what it knows, and waits it out. */
export async function laterIssues(stored: Buffer, access?: TrackerAccess): Promise<Buffer> {
  if (!access) return stored;
  try {
    return storedIssues(await access.read(), stored);
  } catch (error) {
    if (!isPassing(error)) throw error;
    return stored;
  }
}

/** How the issues would be read by a new run. */
export async function planOfIssues(name: string, read: IssueReader): Promise<Plan> {
  const bytes = await firstIssues(name, { read, isWatched: false });
  return trackerSource.read({ name, bytes, tag: null, order: null }, []);
}

/** Whether a run at rest would have anything to do or to say, with the issues as they are now. */
export function hasIssueNews(store: Store, row: RunRow, issues: readonly Issue[]): boolean {
  const stored = findInputs(store, row.id);
  if (!stored) return false;
  const bytes = storedIssues(issues, stored.plan);
  if (bytes.equals(stored.plan)) return false;
  const tasks = listTasks(store, row.id);
  const { plan } = replayPlan(row, { ...stored, plan: bytes }, tasks);
  const after = afterChanges(tasks, planChanges(tasks, plan, new Map(), 0));
  const [was, is] = [tasks, after].map((all) =>
    all
      .filter((task) => !isSettled(task))
      .map(({ id, spec, snapshot }) => [id, snapshot.value, spec.dependsOn]),
  );
  const held = heldIn(stored.plan);
  const isNew = (each: unknown): boolean => !held.some((old) => isDeepStrictEqual(old, each));
  return !isDeepStrictEqual(was, is) || heldIn(bytes).some(isNew);
}

/** Why an issue that matches is no task, or why its edits are not taken. */
export function remarksOn(
  store: Store,
  runId: string,
  issueId: string,
): { held?: string; outdated?: string } {
  const bytes = findInputs(store, runId)?.plan;
  const [held, outdated] = [heldIn, outdatedIn].map(
    (list) => bytes && list(bytes).find(({ id }) => id === issueId)?.why,
  );
  return { held, outdated };
}
