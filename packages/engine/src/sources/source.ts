import { PawlError } from "@pawl/errors";
import { PlanError, unpackFolder, type Plan, type SpecReader } from "@pawl/plan";
import { oneLine } from "@pawl/process";
import { decodeText } from "@pawl/process/text";
import { coveredBy } from "../kinds/whole.ts";
import type { Failure } from "../machines/failure.ts";
import type { RunEvent } from "../machines/run-events.ts";
import type { TaskEvent } from "../machines/task-events.ts";
import { isSettled, type Task, type TaskSpec } from "../machines/task.ts";
import { describeTask, longestProse } from "../prompt/sections.ts";

/** Where a run's tasks come from. A source is pure: `load.ts` reads its files for it. */
export interface TaskSource {
  /** What messages call its file, and the cure if that cannot be read. */
  noun: string;
  cure: string;
  /** `known` are the run's tasks so far. Throws a `PawlError` that names the file. */
  read(file: SourceFile, known: readonly Task[]): Plan;
  /** The positions in the file that are to be marked for these tasks. */
  marks(done: readonly Task[]): number[];
  /** For a source that makes up its tasks as the run goes. */
  openEnded?: {
    /** Once all tasks are settled, the file is read again. This is sent to the task that is new then. */
    eventFor(settled: readonly Task[]): TaskEvent | null;
    /** How the run ends, given what the whole ladder says of its tip. */
    ending(tasks: readonly Task[], failures: readonly Failure[], rungs: string[]): RunEvent;
  };
}

export interface SourceFile {
  name: string;
  bytes: Uint8Array;
  tag: string | null;
  /** The text of the order that is kept beside it. */
  order: string | null;
  readSpec?: SpecReader;
  /** The reading that was asked for. The tasks keep it from then on. */
  readAs?: string;
}

/** Names the file in any error of the plan's reader. */
export function naming<Result>(file: string, read: () => Result): Result {
  try {
    return read();
  } catch (cause) {
    if (!(cause instanceof PlanError)) throw cause;
    throw new PawlError("usage", `${file}: ${cause.message}`, cause.cure, { cause });
  }
}

export function proseOf(bytes: Uint8Array, name: string): string {
  const text = decodeText(bytes, name).trim();
  if (text === "" || text.includes("\0"))
    throw new PlanError("It holds no text.", "Say in it what is to be achieved.");
  return fitting(text);
}

/** A plan for a file that is no list of tasks. */
export function prosePlan(format: string, tasks: TaskSpec[]): Plan {
  const empty = { warnings: [], branchName: null, context: "", verify: [] };
  return { format, tasks, ...empty, declaresDependencies: false };
}

export function fitting(text: string): string {
  if (text.length <= longestProse) return text;
  throw new PlanError(
    `It is over ${longestProse.toLocaleString("en")} characters long, too much for one prompt.`,
    "Shorten it, or run it as a plan of several tasks.",
  );
}

/** A task is never cut, so one that no prompt can hold is refused before any agent is paid. */
export function assertTasksFit({ tasks }: Plan, known: readonly Task[]): void {
  const settled = new Set(known.filter(isSettled).map(({ id }) => id));
  for (const task of tasks) {
    // A goal or a whole plan has been measured as it was written.
    if (task.done || coveredBy(task) || settled.has(task.id)) continue;
    const length = task.id.length + task.title.length + describeTask(task).length;
    if (length <= longestProse) continue;
    throw new PlanError(
      `The task ${oneLine(task.id, 60)} has ${length.toLocaleString("en")} characters, and a prompt holds ${longestProse.toLocaleString("en")} of one task.`,
      "Split it, or commit its long material as a file and name that in the task's text.",
    );
  }
}

/** Pawl 0.1.0 also took plans in other encodings, and those may be in its database or on its branches. */
export function isDecodable(bytes: Uint8Array): boolean {
  try {
    if (unpackFolder(bytes) === null) decodeText(bytes, "");
    return true;
  } catch {
    return false;
  }
}
