import { describe, expect, test } from "vitest";
import { parseDuration, readPlan } from "../src/index.ts";
import { encodings, read, refusal } from "./plans.ts";

describe("formats", () => {
  test("reads every field of Pawl's own", () => {
    const task = {
      id: "T2",
      title: "Add a pager",
      description: "Ten rows a page.",
      acceptanceCriteria: ["Next works"],
      dependsOn: ["1"],
      priority: 2,
      verify: ["npm test -- pager"],
      agent: "claude",
      model: "small",
      timeBox: "5m",
      attempts: 2,
      guard: "warn",
      files: ["src/pager.ts"],
    };
    const plan = read({ tasks: [{ id: 1, title: "List", passes: true }, task] });
    expect(plan).toMatchObject({ format: "pawl", declaresDependencies: true, warnings: [] });
    expect(plan.tasks[0]).toMatchObject({ id: "1", done: true, priority: null });
    expect(plan.tasks[1]).toStrictEqual({
      ...task,
      idDeclared: true,
      hash: expect.stringMatching(/^[\da-f]{12}$/),
      details: "",
      done: false,
    });
  });

  test("reads user stories and what stands beside them", () => {
    const plan = read({
      project: "Shop",
      description: "A till.",
      branchName: "ralph/till",
      userStories: [{ id: "US-1", title: "Pay", notes: "", dependsOn: [] }],
    });
    expect(plan).toMatchObject({
      format: "user-stories",
      context: "Shop\n\nA till.",
      branchName: "ralph/till",
      declaresDependencies: true,
      tasks: [{ details: "" }],
    });
  });

  test("reads a step list, and hands unknown fields to the agent", () => {
    const plan = read([
      {
        category: "ui",
        description: "Show totals\nin bold",
        steps: ["Open it", { text: "Look", completed: true }],
        passes: false,
        hints: { see: ["a.ts", "b.ts"] },
      },
    ]);
    expect(plan.format).toBe("step-list");
    expect(plan.tasks[0]).toMatchObject({
      title: "Show totals",
      acceptanceCriteria: ["Open it", "Look"],
      details: "category: ui\nhints:\n  see:\n    - a.ts\n    - b.ts",
    });
  });

  test("makes a title one line with no control characters", () => {
    expect(read([{ title: " Add\n\u001b[31m a pager\u0007 " }]).tasks[0].title).toBe("Add a pager");
    expect(read([{ description: "word ".repeat(99) }]).tasks[0].title).toMatch(/^.{80,99}…$/);
  });
});

describe("files as people save them", () => {
  const clean = {
    tasks: [
      { id: "1", title: "Café ☕", passes: true },
      { id: "2", title: "Tea", acceptanceCriteria: ["Hot"], dependsOn: ["1"], priority: 1 },
    ],
  };

  test.each(Object.entries(encodings))("%s", (_, encode) => {
    expect(readPlan(encode(JSON.stringify(clean)))).toEqual(read(clean));
  });

  test("comments, trailing commas, other spellings", () => {
    const text = `// plan\r\n{"Tasks": [{"ID": 1, "TITLE": "Café ☕", "Passes": "TRUE",},\r\n/* next */ {"id": 2, "title": "Tea", "acceptance_criteria": "Hot", "Depends On": 1, "priority": "1", "verify": null},]}`;
    expect(read(text)).toEqual(read(clean));
  });

  test("a code fence, and whole numbers with a point", () => {
    const text = JSON.stringify(clean).replace('"id":"1"', '"id":1.0');
    expect(read(`\`\`\`json\n${text}\n\`\`\`\n`)).toEqual(read(clean));
  });

  test.each([
    "Sprint 3\n\n",
    "# Sprint 3\n",
    "Sprint 3: tills\n",
    "Tasks:\n",
    "[Draft] Tills\n=====\n",
  ])("the title %j above the list", (title) => {
    expect(read(title + JSON.stringify(clean, null, 2))).toEqual(read(clean));
  });

  test.each(["latin1", "utf16le"] as const)("%s with no BOM is refused", (encoding) => {
    const bytes = Buffer.from('[{"title": "Caf\xe9 \x80"}]', encoding);
    expect(() => readPlan(bytes)).toThrow("The plan is not UTF-8 text.");
  });

  test("dependencies in one string, and ids that only look alike", () => {
    const plan = read(
      '[{"id":1.1,"title":"a"},{"id":1.10,"title":"b"},{"title":"c","dependsOn":"1.1, 1.10"}]',
    );
    expect(plan.tasks[2].dependsOn).toEqual(["1.1", "1.10"]);
  });

  test.each([
    ["High", 1],
    ["P0-Critical", 0],
    ["2 - Medium", 2],
    ["must_have", 1],
    [-1.5, -1.5],
    ["soon", null],
  ])("the priority %s", (priority, expected) => {
    const plan = read([{ title: "a", priority }]);
    expect(plan.tasks[0].priority).toBe(expected);
    expect(plan.warnings).toHaveLength(expected === null ? 1 : 0);
  });

  test.each([
    [{ passes: 1 }, true, 0],
    [{ completed: true }, true, 0],
    [{ status: "DONE" }, true, 0],
    [{ status: "in-progress" }, false, 0],
    [{ status: "pending", passes: true }, true, 1],
    [{ passes: false, done: "2025-01-01" }, false, 0],
    [{ status: "done", passes: false }, false, 1],
    [{ status: "cancelled" }, true, 1],
    [{ status: "Deferred", passes: false }, true, 1],
    [{ status: "✅ Done" }, true, 0],
    [{ status: "spec_ready" }, false, 1],
    [{ status: 1 }, false, 1],
    [{ skip: true }, true, 1],
  ])("the mark %j", (marks, done, warnings) => {
    const plan = read([{ title: "a", ...marks }]);
    expect(plan.tasks[0].done).toBe(done);
    expect(plan.warnings).toHaveLength(warnings);
  });
});

describe("refusals", () => {
  test.each([
    ['{"tasks": [\n  {"title": "a" "id": 1}]}', /line 2, column 17: a comma is missing/],
    ['[{"title": "a", "priority": NaN}]', /JSON has no NaN/],
    ["{tasks: [{title: a}]}", /not valid JSON at line 1, column 2/],
    ['{"title": "a"}\n{"title": "b",,}', /not valid JSON at line 2, column 15/],
    [{ name: "shop", description: "A till", scripts: {} }, /Keys found: "name", "description"/],
    [" \n", /plan is empty/],
    ["// later", /plan is empty/],
    [{ todo: [], version: 1 }, /Keys found: "todo", "version"/],
    [{ tasks: [] }, /task list is empty/],
    [{ tasks: { a: 1 } }, /an object in "tasks"/],
    [{ tasks: [{ title: "a" }], userStories: [{ title: "b" }] }, /both/],
    [["a"], /Task 1 is text, not an object/],
    [
      [{ title: "a" }, { size: "b" }],
      /Task 2 has neither.*column 16.*Keys found: 1 that Pawl does not know/,
    ],
    [[{ title: ["a"] }], /a list in "title"/],
    [{ tasks: [{ title: "a", verify: [true] }] }, /true in "verify"/],
    [[{ title: "a", passes: "maybe" }], /"maybe" in "passes".*true or false/],
    ['[{"title": "a", "passes": true, "Passes": false}]', /"Passes" twice/],
    [{ tasks: [{ title: "a", timeBox: 20 }] }, /20 in "timeBox".*"20m"/],
    [{ tasks: [{ title: "a", attempts: 1.5 }] }, /1.5 in "attempts"/],
    [{ tasks: [{ title: "a", guard: "no" }] }, /"no" in "guard"/],
    [[{ id: "A", title: "a", dependsOn: ["Z"] }], /Task A depends on "Z", but no task/],
    [[{ id: "A", title: "a", dependsOn: ["A"] }], /cycle: A → A\./],
    [
      [
        { id: "A", title: "a", dependsOn: "B" },
        { id: "B", title: "b", dependsOn: "C" },
        { id: "C", title: "c", dependsOn: "B" },
      ],
      /cycle: B → C → B\./,
    ],
    [
      [
        { id: "A", title: "a" },
        { id: "A", title: "b" },
        { title: "c", dependsOn: "A" },
      ],
      /Task "c" depends on "A", but several/,
    ],
  ])("%j", (plan, message) => {
    expect(refusal(plan)).toMatch(message);
  });

  test("limits", () => {
    expect(refusal("[".repeat(100_000))).toMatch(/64 levels/);
    expect(refusal(" ".repeat(21 * 1024 * 1024))).toMatch(/20 MB/);
    const qualityGates = Array.from({ length: 101 }, (_, n) => `make t${n}`);
    expect(refusal({ qualityGates, tasks: [{ title: "a" }] })).toMatch(/100 commands/);
    expect(refusal(Array.from({ length: 50_001 }, () => ({})))).toMatch(/50,000 tasks/);
  });

  test("a cycle through 30,000 tasks", { timeout: 60_000 }, () => {
    const tasks = Array.from({ length: 30_000 }, (_, id) => ({
      id,
      title: "t",
      dependsOn: (id + 1) % 30_000,
    }));
    expect(refusal(tasks)).toMatch(/cycle: 0 → 1 → .* \(29990 more\) → 0\./);
  });
});

test.each([
  ["90s", 90_000],
  ["20m", 1_200_000],
  ["1.5h", 5_400_000],
  ["1h30m", 5_400_000],
  ["1H 30M", 5_400_000],
  ["", null],
  ["20", null],
  ["0s", null],
  ["-1m", null],
  ["5ms", null],
  ["30m1h", null],
])("the duration %j", (text, ms) => {
  expect(parseDuration(text)).toBe(ms);
});
