import { expect, test } from "vitest";
import { expectedOrder, nextMove } from "../src/run/schedule.ts";
import { blocking, landedAs, spec, taskAfter } from "./samples.ts";

const ids = (tasks: { id: string }[]) => tasks.map(({ id }) => id);

test("dependencies come first, then priority, then the file's order", () => {
  const tasks = [
    spec("plain"),
    spec("urgent-but-waiting", { priority: 0, dependsOn: ["second"] }),
    spec("first", { priority: 1 }),
    spec("second", { priority: 1 }),
    spec("third", { priority: 2 }),
  ].map((task, position) => taskAfter(task, [], position));
  expect(ids(expectedOrder(tasks))).toEqual([
    "first",
    "second",
    "urgent-but-waiting",
    "third",
    "plain",
  ]);
  expect(nextMove(tasks, false)).toMatchObject({ kind: "start", task: { id: "first" } });
});

test("a skipped dependency holds nothing up", () => {
  const tasks = [
    taskAfter(spec("a"), [{ type: "task.skipped", by: "user" }]),
    taskAfter(spec("b", { dependsOn: ["a"] })),
  ];
  expect(nextMove(tasks, false)).toMatchObject({ task: { id: "b" } });
});

test("a blocked task stops the run, or only its dependants if it keeps going", () => {
  const tasks = [taskAfter(spec("a"), blocking), taskAfter(spec("b", { dependsOn: ["a"] }))];
  const free = taskAfter(spec("c"));
  expect(nextMove([...tasks, free], false)).toEqual({ kind: "blocked" });
  expect(nextMove([...tasks, free], true)).toMatchObject({ task: { id: "c" } });
  expect(nextMove(tasks, true)).toEqual({ kind: "blocked" });
});

test("a run is complete when every task is committed or skipped", () => {
  const tasks = [
    taskAfter(spec("a"), landedAs("c1")),
    taskAfter(spec("b"), [{ type: "task.skipped", by: "plan" }]),
  ];
  expect(nextMove(tasks, false)).toEqual({ kind: "complete" });
});
