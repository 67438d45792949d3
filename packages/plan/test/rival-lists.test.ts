import { expect, test } from "vitest";
import { markDone, readPlan } from "../src/index.ts";
import { read, refusal } from "./plans.ts";

const task = (id, status = "todo") => ({ id, title: `Do ${id}`, status });
const bytesOf = (plan) => Buffer.from(JSON.stringify(plan));

test.each([
  ["bugs", (status) => ({ tasks: [task("A")], bugs: [task("B", status)] })],
  ["next", (status) => ({ now: { tasks: [task("A")] }, next: { tasks: [task("B", status)] } })],
  ["phases", (status) => ({ tasks: [task("A")], phases: [{ tasks: [task("B", status)] }] })],
])("work under %s too has to be chosen, and the run keeps the choice", (key, planOf) => {
  const plan = planOf("todo");
  expect(refusal(plan)).toMatch(new RegExp(`several lists.*--read-as list:${key}`));
  const { tasks } = readPlan(bytesOf(plan), [], undefined, undefined, undefined, `list:${key}`);
  expect(tasks.map(({ id }) => id)).toEqual(["B"]);
  expect(read(plan, tasks).tasks).toEqual(tasks);
  expect(markDone(bytesOf(plan), [0], undefined, tasks[0].readAs)).toEqual(bytesOf(planOf("done")));
});

test("a run that has begun goes on, but another plan in its file does not", () => {
  const { tasks } = read({ tasks: [task("A")] });
  expect(read({ tasks: [task("A")], bugs: [task("B")] }, tasks).tasks).toEqual(tasks);
  expect(() => read({ tasks: [task("C")], bugs: [task("B")] }, tasks)).toThrow("several lists");
});

test("finished work, risks and an index of phases are no rivals", () => {
  const others = { archive: [task("Z", "done")], risks: [task("R")], phases: [task("P")] };
  expect(read({ tasks: [task("A")], ...others }).tasks).toHaveLength(1);
});
