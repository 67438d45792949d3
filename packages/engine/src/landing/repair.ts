import { digest } from "../digest.ts";
import type { ActiveRun } from "../run/active-run.ts";
import { isSettled } from "../run/schedule.ts";
import { initialSnapshot } from "../snapshot.ts";
import { explainFailure, type Failure } from "../task/failure.ts";
import { taskMachine } from "../task/machine.ts";
import type { Task, TaskSpec } from "../task/task.ts";
import { shortList } from "../text.ts";

/** The tasks that landed without one rung, or without any. */
export function landedWithout(tasks: readonly Task[], rung?: string): Task[] {
  return tasks.filter(({ snapshot: { context } }) => {
    const skipped = context.commit === null ? [] : context.skipped;
    return rung === undefined ? skipped.length > 0 : skipped.includes(rung);
  });
}

/** A red rung on the tip is the run's to mend if the run skipped it on the way there. */
export function isOwnDoing(tasks: readonly Task[], failure: Failure): boolean {
  return "rung" in failure && landedWithout(tasks, failure.rung).length > 0;
}

/** Adds a task that is in no plan and comes before all others, unless there is one already. */
export function queueRepair({ record, clock }: ActiveRun, failure: Failure): void {
  const repairs = record.tasks.filter(({ spec }) => spec.repair);
  if (!("rung" in failure) || repairs.some((task) => !isSettled(task))) return;
  const title = `Make the ${failure.rung} rung pass again`;
  if (repairs.some(({ spec, snapshot }) => spec.title === title && snapshot.value === "skipped")) {
    record.notice(
      "warning",
      `The ${failure.rung} rung is red on the tip, and its repair was skipped.`,
    );
    return;
  }

  let number = repairs.length + 1;
  while (record.task(`repair-${number}`)) number++;
  const suspects = landedWithout(record.tasks, failure.rung).map(
    ({ id, spec }) => `${id} (${spec.title})`,
  );
  const spec: TaskSpec = {
    id: `repair-${number}`,
    idDeclared: true,
    hash: digest([record.id, record.tip], 12),
    title,
    description: explainFailure(
      `These tasks landed without that rung: ${shortList(suspects.reverse(), 10)}. Now it is red.`,
      failure,
    ),
    acceptanceCriteria: ["The whole ladder passes", "What the earlier tasks did still stands"],
    details: "",
    done: false,
    dependsOn: [],
    priority: Number.MIN_SAFE_INTEGER,
    verify: [],
    repair: true,
  };
  const task = {
    id: spec.id,
    spec,
    position: null,
    snapshot: initialSnapshot(taskMachine),
    updatedAt: clock(),
  };
  record.write(() => {
    record.applyPlan([{ task, events: [] }]);
    record.notice(
      "warning",
      `The ${failure.rung} rung was skipped on the way and is red on the tip, so ${spec.id} is added to mend it.`,
    );
  });
}
