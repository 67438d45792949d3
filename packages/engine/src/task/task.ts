import type { PlanTask } from "@pawl/plan";
import type { TaskSnapshot } from "./machine.ts";

export interface TaskSpec extends PlanTask {
  /** Added by the engine, to mend a red tip or a merge. It is in no plan. */
  repair?: boolean;
  /** The commit of the base that it is to merge. */
  merges?: string;
}

export interface Task {
  id: string;
  /** As the plan has it; frozen once the task has landed. */
  spec: TaskSpec;
  /** Its index in the plan, or null if it is not in it. */
  position: number | null;
  snapshot: TaskSnapshot;
  updatedAt: number;
}

export function isDropped({ position, spec }: Task): boolean {
  return position === null && !spec.repair;
}
