import { expect, test } from "vitest";
import { readPlan } from "../src/index.ts";
import { read } from "./plans.ts";

const command = "jscodeshift -t up.js {file}";

test("a codemod and items are read, and stay in the text for the agent", () => {
  const [bare] = read({ tasks: [{ title: "a" }] }).tasks;
  const plan = read({ tasks: [{ title: "a", items: [" one", 2], codemod: "migrate {item}" }] });
  expect(plan.warnings).toEqual([]);
  expect(plan.tasks).toEqual([
    {
      ...bare,
      items: [" one", "2"],
      codemod: "migrate {item}",
      details: "items:\n  - one\n  - 2\ncodemod: migrate {item}",
    },
  ]);
});

test.each([
  `userStories:\n  - title: a\n    Codemod: ${command}`,
  `{"title": "a", "status": "open", "codemod": "${command}"}`,
  `- [ ] a\n  - Codemod: \`${command}\``,
  `### Task 1: a\n\n**Codemod:** \`${command}\`\n\n- [ ] b`,
])("a codemod is read from %j", (text) => {
  const [task] = read(text).tasks;
  expect(task.codemod).toBe(command);
  expect([task.description, task.details, ...task.acceptanceCriteria].join()).toContain(command);
});

test.each([
  { tasks: [{ title: "a", codemod: "Use the one from the wiki." }] },
  { tasks: [{ title: "a", codemod: true }] },
  { tasks: [{ title: "a", codemod: ["make a", "make b"] }] },
  { userStories: [{ title: "a", codemod: "react-18" }] },
  "- [ ] a\n  - Codemod: `make up`, if you must",
])("what is not plainly one command is only text in %j", (plan) => {
  const { tasks, warnings } = read(plan);
  expect(tasks[0]).not.toHaveProperty("codemod");
  expect(warnings).toEqual([expect.stringContaining("codemod")]);
});

test("items of another shape are only text", () => {
  expect(read({ tasks: [{ title: "a", items: ["b", true] }] }).tasks[0]).not.toHaveProperty(
    "items",
  );
});

test("a spec gives a codemod to a task that has none", () => {
  const tasks = [{ spec: "a.json" }, { title: "b", spec: "a.json", codemod: "make own" }];
  const spec = Buffer.from(JSON.stringify({ title: "a", codemod: command }));
  const plan = readPlan(Buffer.from(JSON.stringify({ tasks })), [], () => spec);
  expect(plan.tasks.map(({ codemod }) => codemod)).toEqual([command, "make own"]);
});
