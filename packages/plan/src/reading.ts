import type { UnclearPlan } from "./error.ts";
import type { KnownTask, Plan, PlanTask } from "./plan.ts";
import type { Edit } from "./syntax/source.ts";

/** What one format makes of a file. Ids, dependencies and bytes are dealt with alike for all. */
export interface Reading extends Pick<
  Plan,
  "format" | "branchName" | "context" | "verify" | "account"
> {
  tasks: TaskDraft[];
  /** Why no run may begin with this reading. One that has begun goes on. */
  doubt?: UnclearPlan;
  /** The edits that mark the tasks at these indexes as done. */
  markDone(positions: readonly number[]): Edit[];
  /** The edits that make them open again. */
  markOpen(positions: readonly number[]): Edit[];
}

/** A task as the file has it, before it is given an identity. */
export interface TaskDraft extends Omit<PlanTask, "id" | "idDeclared" | "hash"> {
  declaredId: string | null;
  /** Indexes of further tasks that it waits for, which need have no id. */
  waitsFor?: readonly number[];
  /** It has a list of dependencies, even if that is empty. */
  listsDependencies?: boolean;
  /** What the hash is made of, if the task's text has been added to from another file. */
  ownText?: Pick<PlanTask, "title" | "description" | "acceptanceCriteria">;
}

/** How a Markdown plan is to be read. With neither field, the file has to leave no doubt. */
export interface Choice {
  /** Taken, whatever it leaves out. */
  readAs?: string;
  /** A run's tasks so far. Their reading is kept for as long as it finds one of them. */
  known?: readonly KnownTask[];
}

export type Warn = (warning: string) => void;

/**
 * Gives the bytes of a file that the plan refers to, or null if there is none. It throws a
 * `PlanError` for a path that the plan may not lead to. A path that ends in `*` gives the names of
 * the Markdown files that start so, one a line.
 */
export type SpecReader = (path: string) => Uint8Array | null;
