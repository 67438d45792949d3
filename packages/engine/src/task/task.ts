import type { PlanTask } from "@pawl/plan";
import type { TaskSnapshot } from "./machine.ts";

export interface Task {
  id: string;
  /** As the plan has it; frozen once the task has landed. */
  spec: PlanTask;
  /** Its index in the plan, or null once it has been dropped from it. */
  position: number | null;
  snapshot: TaskSnapshot;
  updatedAt: number;
}
