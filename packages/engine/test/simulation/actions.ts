import fc from "fast-check";
import { expect } from "vitest";
import { taskEventOf } from "../../src/machines/command.ts";
import type { Task } from "../../src/machines/task.ts";
import { spec } from "../samples.ts";
import { outcomes, type Outcome, type World } from "./world.ts";

export const plans = fc
  .array(
    fc.record({ after: fc.array(fc.nat(), { maxLength: 2 }), priority: fc.option(fc.nat(2)) }),
    { minLength: 1, maxLength: 5 },
  )
  .map((drafts) =>
    drafts
      .map(({ after, priority }, index) =>
        spec(`T${index}`, {
          priority,
          dependsOn: index === 0 ? [] : after.map((n) => `T${n % index}`),
        }),
      )
      .reverse(),
  );

export const actions = fc.array(
  fc.oneof(
    {
      weight: 20,
      arbitrary: fc.record({
        kind: fc.constant("step" as const),
        outcome: fc.constantFrom<Outcome[]>(
          "good",
          "good",
          "good",
          "clashing",
          "sameLines",
          "sameLines",
          ...(Object.keys(outcomes) as Outcome[]),
        ),
        killed: fc.constantFrom(false, false, false, true),
        pick: fc.nat(),
      }),
    },
    {
      weight: 3,
      arbitrary: fc.record({
        kind: fc.constantFrom(
          "skip",
          "retry",
          "answer",
          "cancel",
          "drop",
          "reword",
          "person",
          "late",
        ),
        pick: fc.nat(),
      }),
    },
  ),
  { maxLength: 120, size: "max" },
);

type Action = typeof actions extends fc.Arbitrary<(infer One)[]> ? One : never;

/** The engine takes a step, or a person or a late result gets in its way. */
export function act(world: World, action: Action) {
  if (action.kind === "step") {
    world.step(action.outcome, action.killed, action.pick);
    return;
  }
  const task = world.tasks[action.pick % world.tasks.length] as Task;
  const taskId = task.id;
  if (action.kind === "cancel") world.send(taskId, { type: "change.withdrawn" });
  else if (action.kind === "person") world.personCommits();
  else if (action.kind === "drop") {
    if (!world.dropped.delete(taskId)) world.dropped.add(taskId);
  } else if (action.kind === "reword") {
    world.specs = world.specs.map((one) =>
      one.id === taskId ? { ...one, hash: `${one.hash}+` } : one,
    );
  } else if (action.kind === "late") {
    const stale = world.reported.filter(
      ([id, event]) =>
        id === taskId && "attempt" in event && event.attempt < task.snapshot.context.attempt,
    );
    for (const [id, event] of stale) expect(world.send(id, event)).toBe(false);
  } else {
    const event = taskEventOf({ kind: action.kind, taskId, text: "Yes" }, task);
    if (event) world.send(taskId, event);
  }
}
