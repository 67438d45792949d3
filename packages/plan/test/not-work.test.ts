import { expect, test } from "vitest";
import { followOrder, readOrder } from "../src/index.ts";
import { mark, read } from "./plans.ts";

test.each([
  [{ userStories: [{ title: "a", testCommand: "N/A" }] }],
  [{ userStories: [{ title: "a", testCommand: "UI/UX review" }] }],
  [{ userStories: [{ title: "a", verify: "button turns blue" }] }],
  [{ tasks: [{ title: "a", verify: "Page loads without errors" }] }],
  ["## Validation Commands\n```\nExpected: all tests pass\n```\n### Task 1: a\n- [ ] b"],
  ["## Validation Commands\n- `manual testing in the browser`\n### Task 1: a\n- [ ] b"],
  ["## Validation Commands\n- `npm run dev` (look at it)\n### Task 1: a\n- [ ] b"],
])("nothing is run for %j, and a warning says so", (plan) => {
  const { tasks, warnings } = read(plan);
  expect([tasks[0]?.verify, warnings.length]).toEqual([[], 1]);
});

test("a box that is out of scope is no task", () => {
  expect(read("## Now\n- [ ] a\n## Out of scope\n- [ ] b\n").tasks).toMatchObject([{ title: "a" }]);
});

test("a section's status line is its mark, in the file's own word", () => {
  const plan = "### Task 1: A\n**Status:** In progress (Monday)\n\n### Task 2: B\nStatus: DONE\n";
  expect(mark(plan, 0)).toBe(plan.replace("In progress", "DONE"));
});

test("a task waits for what its subtasks wait for in other tasks", () => {
  const task = (id: number, dependencies: unknown[]) => ({
    id,
    title: `t${id}`,
    status: "pending",
    subtasks: [{ id: 1, title: "s", dependencies }],
  });
  const { tasks, warnings } = read({ master: { tasks: [task(1, ["2.1"]), task(2, ["1.1", 1])] } });
  expect(tasks.map(({ dependsOn }) => dependsOn)).toEqual([["2"], []]);
  expect(warnings.join()).toContain('a subtask waits for "1.1"');
});

test("an order may spell dependencies as plans do, and says which of its tasks are gone", () => {
  const plan = read({ tasks: ["a", "b"].map((id) => ({ id, title: id })) });
  const order = [{ id: "b" }, { id: "a", depends_on: ["b"] }, { id: "c", title: "gone" }];
  expect(followOrder(plan, readOrder({ order }))).toMatchObject({
    tasks: [{ dependsOn: ["b"] }, { priority: 1 }],
    warnings: [expect.stringContaining('"gone"')],
  });
});
