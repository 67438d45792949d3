import { expect, test } from "vitest";
import { planTrain, windowAfter } from "../src/landing/train.ts";
import type { TaskEvent } from "../src/machines/task-events.ts";
import { built, checked, spec, started, taskAfter, worked } from "./samples.ts";

const queued = (id: string, ...events: TaskEvent[]) =>
  taskAfter(spec(id), [started(1), worked(1), ...events]);
/** A candidate's commit is named after its task. */
const checking = (id: string, parent: string) => queued(id, built(id, parent));
const green = (id: string, parent: string) => queued(id, built(id, parent), checked(id));
const red = (id: string, parent: string) =>
  queued(id, built(id, parent), checked(id, { red: true }));

test("a change boards behind the last candidate, if the window has room", () => {
  const tasks = [queued("c"), checking("b", "a"), checking("a", "tip")];
  expect(planTrain(tasks, "tip", 3)).toMatchObject({
    kind: "build",
    parent: "b",
    ahead: [{ id: "a" }, { id: "b" }],
  });
  expect(planTrain(tasks, "tip", 2)).toBeNull();
});

test("only the front candidate is judged", () => {
  expect(planTrain([checking("a", "tip"), green("b", "a")], "tip", 4)).toBeNull();
  expect(planTrain([checking("a", "tip"), red("b", "a")], "tip", 4)).toBeNull();
  expect(planTrain([green("b", "a"), green("a", "tip")], "tip", 4)).toMatchObject({
    kind: "verdict",
    task: { id: "a" },
  });
});

test("what is behind a red candidate is restacked at once, and boards beside it", () => {
  const ahead = [checking("a", "tip"), red("b", "a")];
  expect(planTrain([...ahead, checking("c", "b"), red("d", "c")], "tip", 4)).toMatchObject({
    kind: "restack",
    tasks: [{ id: "c" }, { id: "d" }],
  });
  expect(planTrain([...ahead, queued("c")], "tip", 4)).toMatchObject({
    kind: "build",
    parent: "a",
  });
});

test("a red candidate is blamed before the tip moves on from its parent", () => {
  expect(planTrain([green("c", "a"), red("b", "a")], "a", 4)).toMatchObject({ task: { id: "b" } });
});

test("a deferred change waits until the candidate in its way has landed or gone", () => {
  const deferred = queued("b", { type: "candidate.deferred", attempt: 1, behind: "a" });
  expect(planTrain([checking("a", "tip"), deferred], "tip", 4)).toBeNull();
  expect(planTrain([deferred], "a", 4)).toMatchObject({ kind: "build", parent: "a" });
  expect(planTrain([deferred], "tip", 4)).toMatchObject({ kind: "build", parent: "tip" });
});

test("the window halves on a failure and grows by one on a landing, within its bounds", () => {
  let window = 4;
  const outcomes = [false, false, false, true, true, true, true];
  expect(outcomes.map((landed) => (window = windowAfter(window, landed, 2)))).toEqual([
    2, 1, 1, 2, 3, 4, 4,
  ]);
});
