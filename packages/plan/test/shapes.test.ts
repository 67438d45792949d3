import { expect, test } from "vitest";
import { mark, read, refusal } from "./plans.ts";

const a = { id: "A", title: "Add a till", passes: true };
const b = { id: "B", title: "Print receipts", passes: false };

test.each<[string, unknown]>([
  ...["stories", "Features", "items", "requirements", "work_items", "chores"].map(
    (key): [string, unknown] => [key, { version: 2, [key]: [a, b] }],
  ),
  ["a map by id", { tasks: { A: { ...a, id: undefined }, B: { ...b, id: undefined } } }],
  ["a bare map by id", { A: a, B: b }],
  ["a map of lists", { tasks: { server: [a], client: [b] } }],
  ["a wrapper", { prd: { userStories: [a, b] } }],
  ["phases", { phases: [{ status: "open", tasks: [a] }, { tasks: [] }, { tasks: [b] }] }],
  ["features that hold stories", { features: [{ name: "Till", stories: [a, b] }] }],
  ["a decoy", { _example: { tasks: [a] }, features: [a, b] }],
  ["requirements beside the tasks", { requirements: [{ title: "Fast" }], tasks: [a, b] }],
  ["JSON Lines", `${JSON.stringify(a)}\r\n\r\n${JSON.stringify(b)}\r\n`],
])("finds and marks the tasks in %s", (_, plan) => {
  const text = typeof plan === "string" ? plan : JSON.stringify(plan);
  expect(read(text)).toMatchObject({
    warnings: [],
    tasks: [
      { id: "A", title: a.title, done: true },
      { id: "B", title: b.title, done: false },
    ],
  });
  expect(mark(text, 1)).toBe(text.replace('"passes":false', '"passes":true'));
});

test("JSON Lines may have a single line", () => {
  const line = { ...b, tasks: ["Buy paper"], subtasks: [{ title: "Cut", status: "todo" }] };
  expect(read(line).tasks).toMatchObject([{ id: "B" }]);
});

test("a damaged first line is not taken for a title", () => {
  expect(refusal(`"title":"a"}\n${JSON.stringify(b)}`)).toMatch(/not valid .* line 1/);
});

test("a key is a title only beside a done mark", () => {
  expect(read({ features: { receipts: { done: false } } }).tasks[0].title).toBe("receipts");
  expect(refusal({ tasks: { build: { outputs: ["dist"] } } })).toMatch(/Keys found: "outputs"/);
});

test("an emptied list does not make the one beside it the plan", () => {
  expect(refusal({ tasks: [], requirements: [a] })).toMatch(/task list is empty/);
});

test("of two lists, the one with marks is read, with a warning", () => {
  expect(read({ features: [{ name: "Till" }], tasks: [b] })).toMatchObject({
    tasks: [{ id: "B" }],
    warnings: ['The tasks are read from "tasks", not from "features".'],
  });
});

test("a task knows its phase, and dependencies between phases are not lost silently", () => {
  expect(read({ phases: [{ name: "Money", tasks: [b] }] }).tasks[0].details).toBe("part of: Money");
  expect(refusal({ phases: [{ name: "Money", dependsOn: [1], tasks: [b] }] })).toMatch(
    /depends on "1"/,
  );
});

test.each([
  [
    { task_id: 7, task: "Pay", details: "By card" },
    { id: "7", title: "Pay", description: "By card" },
  ],
  [
    { issueTitle: "Pay", scope: "By card" },
    { title: "Pay", description: "By card" },
  ],
  [{ story: "Pay" }, { title: "Pay" }],
  [
    { feature: "till", description: "Pay" },
    { title: "Pay", details: "feature: till" },
  ],
  [{ name: "Pay", steps_to_verify: ["Swipe"] }, { acceptanceCriteria: ["Swipe"] }],
  [
    { name: "Pay", acceptance_criteria: "- [ ] Swipe\n- Sign" },
    { acceptanceCriteria: ["Swipe", "Sign"] },
  ],
])("reads the spellings of %j", (task, expected) => {
  expect(read([task]).tasks[0]).toMatchObject(expected);
});

test("a key that several tasks share is not their id", () => {
  const plan = read(["a", "b"].map((title) => ({ title, storyId: "S1" })));
  expect(plan).toMatchObject({ warnings: [], tasks: [{ details: "storyId: S1" }, {}] });
});

test.each([
  [{ dependsOn: [{ id: "A" }] }, ["A"]],
  [{ dependsOn: [a.title] }, ["A"]],
  [{ dependsOn: [], blocked_by: ["A"] }, ["A"]],
  [{ dependencies: "None" }, []],
])("reads the dependencies %j", (links, expected) => {
  expect(read([a, { ...b, ...links }]).tasks[1].dependsOn).toEqual(expected);
});

test("marks on every criterion stand in for the task's own", () => {
  const file = (passed: boolean) =>
    JSON.stringify([
      {
        title: "Pay",
        criteria: [
          { statement: "Swipe", passed: true },
          { statement: "Sign", passed },
        ],
      },
    ]);
  const [task] = read(file(false)).tasks;
  expect(task).toMatchObject({ done: false, acceptanceCriteria: ["Swipe", "Sign"] });
  expect(mark(file(false), 0)).toBe(file(true));
  expect(read(file(true)).tasks).toEqual([{ ...task, done: true }]);
});

test("of tasks with one id, the right one is marked", () => {
  expect(JSON.parse(mark(JSON.stringify([b, b, b]), 1)).map((task) => task.passes)).toEqual([
    false,
    true,
    false,
  ]);
});

test("what stands beside the list reaches the prompt, but not its bookkeeping", () => {
  const plan = read({
    name: "Shop",
    version: 3,
    rules: ["No floats"],
    completion: { allFeaturesComplete: true },
    features: [b],
  });
  expect(plan.context).toBe("Shop\n\nrules:\n  - No floats");
  expect(plan.warnings).toEqual([expect.stringContaining('"allFeaturesComplete" is true')]);
});

test("another tool's fields are not taken for Pawl's overrides", () => {
  const foreign = {
    attempts: 2,
    agent: "designer",
    model: "Order",
    guard: "admin",
    timeBox: 3,
    files: { new: "a.ts" },
  };
  const [task] = read({ stories: [{ ...b, ...foreign }] }).tasks;
  expect(Object.keys(task).filter((key) => key in foreign)).toEqual([]);
  expect(task.details).toBe(
    "attempts: 2\nagent: designer\nmodel: Order\nguard: admin\ntimeBox: 3\nfiles:\n  new: a.ts",
  );
});

test("one count of 0 shows that attempts is a counter in the whole file", () => {
  const plan = read({
    tasks: [
      { ...a, attempts: 1 },
      { ...b, attempts: 0 },
    ],
  });
  expect(plan.tasks.map((task) => task.attempts)).toEqual([undefined, undefined]);
  expect(plan.warnings).toEqual([
    expect.stringMatching(/^Tasks A, B: "attempts" looks like a count/),
  ]);
});
