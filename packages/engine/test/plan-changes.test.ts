import { expect, test } from "vitest";
import type { Task } from "../src/machines/task.ts";
import { afterChanges, isReplaced, planChanges } from "../src/sources/plan-changes.ts";
import { blocking, landedAs, spec, started, taskAfter, worked } from "./samples.ts";

const planOf = (...tasks: Task["spec"][]) => ({
  format: "pawl",
  tasks,
  warnings: [],
  branchName: null,
  context: "",
  declaresDependencies: false,
});
const edit = (tasks: Task[], ...specs: Task["spec"][]) =>
  afterChanges(tasks, planChanges(tasks, planOf(...specs), new Map(), 0));
const states = (tasks: Task[]) => tasks.map(({ id, snapshot }) => [id, snapshot.value]);

test("a plan that has not changed changes nothing", () => {
  const specs = [spec("a", { done: true }), spec("b")];
  expect(planChanges(edit([], ...specs), planOf(...specs), new Map(), 0)).toEqual([]);
});

test("a dropped task is skipped, and is pending again if it returns", () => {
  const dropped = edit(edit([], spec("a"), spec("b")), spec("b"));
  expect(states(dropped)).toEqual([
    ["b", "pending"],
    ["a", "skipped"],
  ]);
  expect(states(edit(dropped, spec("a"), spec("b")))).toEqual([
    ["a", "pending"],
    ["b", "pending"],
  ]);
});

test("a mark in the plan can be taken back, but a landing cannot", () => {
  const tasks = [
    ...edit([], spec("a", { done: true })),
    taskAfter(spec("b", { done: true }), landedAs("c1"), 1),
  ];
  expect(states(edit(tasks, spec("a"), spec("b")))).toEqual([
    ["a", "pending"],
    ["b", "committed"],
  ]);
});

test("a task that was done in the plan stays done when it is dropped and returns", () => {
  const done = spec("a", { done: true });
  const returned = edit(edit(edit([], done, spec("b")), spec("b")), done, spec("b"));
  expect(states(returned)).toEqual([
    ["a", "committed"],
    ["b", "pending"],
  ]);
});

test("rewording a blocked task gives it another go; reordering does not", () => {
  const tasks = [taskAfter(spec("a"), blocking)];
  expect(edit(tasks, spec("new"), spec("a"))[1]?.snapshot.value).toBe("blocked");
  expect(edit(tasks, spec("a", { hash: "other" }))[0]?.snapshot.value).toBe("pending");
});

test("a plan is another one once no landed task is in it, whatever the ids say", () => {
  const tasks = [taskAfter(spec("a"), landedAs("c1")), taskAfter(spec("b"))];
  expect(isReplaced(tasks, planOf(spec("a", { hash: "other" }), spec("b")))).toBe(true);
  expect(isReplaced(tasks, planOf(spec("z", { hash: "hash-a" })))).toBe(false);
});

test("one chore in common does not make it the same plan", () => {
  const tasks = ["a", "b", "readme"].map((id) => taskAfter(spec(id), landedAs(id)));
  const other = (id: string) => spec(id, { hash: `other-${id}` });
  expect(isReplaced(tasks, planOf(other("a"), other("b"), spec("readme")))).toBe(true);
  expect(isReplaced(tasks, planOf(other("a"), spec("b"), spec("readme")))).toBe(false);
});

test("deleting what has landed leaves it the same plan", () => {
  const tasks = [taskAfter(spec("a"), landedAs("c1")), taskAfter(spec("b"))];
  expect(isReplaced(tasks, planOf(spec("b")))).toBe(false);
  expect(isReplaced(tasks, planOf(spec("c")))).toBe(true);
});

test("a change that was made for another wording is discarded, free of charge", () => {
  const [task] = edit(
    [taskAfter(spec("a"), [started(1), worked(1)])],
    spec("a", { hash: "other" }),
  );
  expect(task?.snapshot).toMatchObject({ value: "pending", context: { work: null, charged: 0 } });
});
