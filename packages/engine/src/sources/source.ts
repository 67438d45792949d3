import { PawlError } from "@pawl/errors";
import { PlanError, type Plan, type SpecReader } from "@pawl/plan";
import type { Failure } from "../machines/failure.ts";
import type { RunEvent } from "../machines/run-events.ts";
import type { TaskEvent } from "../machines/task-events.ts";
import type { Task } from "../machines/task.ts";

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
