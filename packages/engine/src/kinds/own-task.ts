import { digest } from "../digest.ts";
import { initialSnapshot } from "../machines/snapshot.ts";
import { taskMachine } from "../machines/task-machine.ts";
import type { TaskSpec } from "../machines/task.ts";
import type { ActiveRun } from "../run/active-run.ts";

type Wording = Pick<
  TaskSpec,
  "title" | "description" | "acceptanceCriteria" | "files" | "merges" | "fromNothing"
> &
  Partial<Pick<TaskSpec, "verify">>;

/** Adds a task that is in no plan and comes before all others. Gives its id. */
export function addOwnTask(
  { record, clock }: Pick<ActiveRun, "record" | "clock">,
  kind: "repair" | "sync",
  wording: Wording,
): string {
  let number = 1;
  while (record.task(`${kind}-${number}`)) number++;
  const id = `${kind}-${number}`;
  const spec: TaskSpec = {
    id,
    idDeclared: true,
    hash: digest([record.id, record.tip, id], 12),
    details: "",
    done: false,
    dependsOn: [],
    priority: Number.MIN_SAFE_INTEGER,
    verify: [],
    repair: true,
    ...wording,
  };
  const task = {
    id,
    spec,
    position: null,
    snapshot: initialSnapshot(taskMachine),
    updatedAt: clock(),
  };
  record.applyPlan([{ task, events: [] }]);
  return id;
}
