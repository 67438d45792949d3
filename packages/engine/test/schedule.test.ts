import { expect, test } from "vitest";
import { expectedOrder, nextMove } from "../src/loop/schedule.ts";
import { inProgressOf } from "../src/loop/in-progress.ts";
import { blocking, conflicted, landedAs, spec, started, taskAfter, worked } from "./samples.ts";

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
  expect(nextMove([...tasks, free], false)).toEqual({ kind: "none" });
  expect(nextMove([...tasks, free], true)).toMatchObject({ task: { id: "c" } });
  expect(nextMove(tasks, true)).toEqual({ kind: "none" });
});

test("a run is complete when every task is committed or skipped", () => {
  const tasks = [
    taskAfter(spec("a"), landedAs("c1")),
    taskAfter(spec("b"), [{ type: "task.skipped", by: "plan" }]),
  ];
  expect(nextMove(tasks, false)).toEqual({ kind: "complete" });
});

const inParallel = (tasks: ReturnType<typeof taskAfter>[], parallel = 4) =>
  nextMove(tasks, true, inProgressOf(tasks, new Set(), parallel));

test("in parallel, the longest chain goes first within a priority", () => {
  const tasks = [
    spec("alone"),
    spec("wide"),
    spec("w1", { dependsOn: ["wide"] }),
    spec("w2", { dependsOn: ["wide"] }),
    spec("deep"),
    spec("d1", { dependsOn: ["deep"] }),
    spec("d2", { dependsOn: ["d1"] }),
  ].map((task, position) => taskAfter(task, [], position));
  expect(inParallel(tasks)).toMatchObject({ task: { id: "deep" } });
  expect(inParallel(tasks, 1)).toMatchObject({ task: { id: "alone" } });
  const urgent = taskAfter(spec("urgent", { priority: 1 }), [], 9);
  expect(inParallel([...tasks, urgent])).toMatchObject({ task: { id: "urgent" } });
});

test.each([
  ["src/a.ts", "src/a.ts", true],
  ["src/a.ts", "src/b.ts", false],
  ["src", "src/deep/b.ts", true],
  ["src/b.ts", "src/*.ts", true],
  ["src/**/*.ts", "src/ui/*.tsx", true],
  ["src/api/*", "src/ui/*", false],
  ["app/[id].tsx", "app/[id].tsx", true],
])("tasks that name %s and %s are kept apart: %s", (one, other, apart) => {
  for (const [busy, waiting] of [
    [one, other],
    [other, one],
  ] as const) {
    const tasks = [
      taskAfter(spec("a", { files: [busy] }), [started(1)]),
      taskAfter(spec("b", { files: [waiting] })),
    ];
    expect(inParallel(tasks).kind).toBe(apart ? "none" : "start");
  }
});

test("a task keeps clear of the files that it had a conflict in, and after two it runs alone", () => {
  const touching = taskAfter(spec("touching"), [started(1), worked(1)]);
  const elsewhere = taskAfter(spec("elsewhere"), [started(1)]);
  const fresh = taskAfter(spec("fresh"), [], 2);
  const once = taskAfter(spec("once"), conflicted(1), 1);
  expect(inParallel([touching, once, fresh])).toMatchObject({ task: { id: "fresh" } });
  expect(inParallel([elsewhere, once, fresh])).toMatchObject({ task: { id: "once" } });

  const twice = [...conflicted(1), ...conflicted(2)];
  expect(inParallel([elsewhere, taskAfter(spec("twice"), twice, 1), fresh]).kind).toBe("none");
  const alone = taskAfter(spec("twice"), [...twice, started(3)]);
  expect(inProgressOf([alone, fresh], new Set(), 4).isFull).toBe(true);
});

test("a task that is being verified holds an agent slot only when there is just one", () => {
  const verifying = ["a", "b"].map((id) => taskAfter(spec(id), [started(1), worked(1)]));
  expect(inProgressOf(verifying, new Set(), 2).isFull).toBe(false);
  expect(inProgressOf(verifying.slice(1), new Set(), 1).isFull).toBe(true);
});
