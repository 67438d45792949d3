import { expect, test } from "vitest";
import { markOpen } from "../src/index.ts";
import { mark, read, refusal } from "./plans.ts";

const task = (id, more = {}) => ({ id, title: `Do ${id}`, status: "todo", ...more });
const needs = (plan) => Object.fromEntries(read(plan).tasks.map((one) => [one.id, one.dependsOn]));

test("a prerequisite counts if it names a task, and is text otherwise", () => {
  const tasks = [
    task("T1"),
    task("T2"),
    task("T3", { prerequisites: ["Node 20", "T1", "T2 is merged"] }),
  ];
  expect(read(tasks).tasks[2]).toMatchObject({
    dependsOn: ["T1", "T2"],
    details: expect.stringContaining("Node 20"),
  });
  expect(refusal([task("T1", { prerequisites: ["T9"] })])).toMatch(/depends on "T9"/);
});

test("what a phase says holds for its tasks, though phases and tasks are numbered alike", () => {
  const phases = [
    { id: 1, name: "Model", status: "done", tasks: [{ id: 2, title: "Card" }, task(3)] },
    { id: 2, name: "Till", goal: "Take cards", depends_on: [1], tasks: [task(1)] },
    { id: 3, name: "Later", status: "deferred", tasks: [task(4, { dependsOn: "Till" })] },
  ];
  expect(read({ phases }).tasks).toMatchObject([
    { done: true },
    { done: false },
    { dependsOn: ["2", "3"], details: expect.stringContaining("goal: Take cards") },
    { dependsOn: ["1"], deferred: true },
  ]);
  const opened = markOpen(Buffer.from(JSON.stringify({ phases })), [0]);
  expect(read(String(opened)).tasks[0].done).toBe(false);
});

test("phases beside the list order the tasks that name them", () => {
  const phases = [{ id: "a" }, { id: "b", prerequisites: ["a"] }];
  const tasks = [task("X", { phase: "b" }), task("Y", { phase: "a" })];
  expect(needs({ phases, tasks })).toEqual({ X: ["Y"], Y: [] });
});

test("a phase with its state on its subtasks is done when they are, and is marked there", () => {
  const phase = (number, statuses, more = {}) => ({
    phase: number,
    name: `Part ${number}`,
    subtasks: statuses.map((status) => ({ description: "Step", status })),
    ...more,
  });
  const plan = (...second) =>
    JSON.stringify({
      phases: [phase(1, ["completed", "cancelled"]), phase(2, second, { depends_on: [1] })],
    });
  const [first, second] = read(plan("completed", "stuck")).tasks;
  expect([first.done, second.done, second.dependsOn]).toEqual([true, false, [first.id]]);
  expect(mark(plan("pending", "stuck"), 1)).toBe(plan("completed", "completed"));
});

test("a child waits for what blocks its parent, and a parent for its children", () => {
  expect(
    needs([
      task("A"),
      task("A1", { parent: "A" }),
      task("B", { dependsOn: ["A"] }),
      task("B1", { parent: "B" }),
      task("B2", { parent: "B", dependsOn: ["B"] }),
    ]),
  ).toEqual({ A: ["A1"], A1: [], B: ["A", "A1", "B1"], B1: ["A", "A1"], B2: ["B", "A", "A1"] });
});

test("what is deferred holds up its dependants and its children, and what is cancelled does not", () => {
  const plan = read([
    task("A", { status: "deferred" }),
    task("B", { status: "cancelled" }),
    task("C", { dependsOn: ["B"] }),
    task("D", { parent: "A" }),
    task("E", { dependsOn: ["D"] }),
  ]);
  expect(plan.tasks.map(({ deferred }) => deferred)).toEqual([true, ...Array(4).fill(undefined)]);
  expect(plan.warnings[0]).toBe("D, E wait for A, which is deferred.");
});

test("a board's column is the status where there is no other", () => {
  const board = (column) =>
    JSON.stringify([
      { title: "A", column: "done" },
      { title: "B", column },
    ]);
  expect(read(board("backlog")).tasks.map(({ done }) => done)).toEqual([true, false]);
  expect(mark(board("backlog"), 1)).toBe(board("done"));
});
