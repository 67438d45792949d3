import { describe, expect, test } from "vitest";
import { mark, read, refusal } from "./plans.ts";

const lines = (...values: object[]) => values.map((value) => `${JSON.stringify(value)}\n`).join("");

describe("ralphy", () => {
  const grouped = (groups: number[]) =>
    read({ tasks: groups.map((group, n) => ({ title: `t${n}`, parallel_group: group })) }).tasks;

  test("groups run one after another, and group 0 runs alone", () => {
    const tasks = grouped([2, 0, 2, 0, 1, 1]);
    const positions = tasks.map(({ dependsOn }) =>
      dependsOn.map((id) => tasks.findIndex((task) => task.id === id)),
    );
    expect(positions).toEqual([[], [0, 2], [], [1], [3], [3]]);
  });

  test("large groups keep their order with few edges", () => {
    const tasks = grouped(Array.from({ length: 2000 }, (_, n) => (n < 1000 ? 1 : 2)));
    expect(tasks[1000].dependsOn).toEqual(tasks.slice(0, 1000).map(({ id }) => id));
    expect(tasks.slice(1001).map(({ dependsOn }) => dependsOn)).toEqual(
      Array(999).fill([tasks[1000].id]),
    );
  });

  test("declared dependencies beat groups", () => {
    const plan = read({
      tasks: [
        { id: 1, title: "a", parallel_group: 1, dependsOn: 2 },
        { id: 2, title: "b", parallel_group: 2 },
      ],
    });
    expect(plan.tasks.map(({ dependsOn }) => dependsOn)).toEqual([["2"], []]);
    expect(plan.warnings).toEqual([expect.stringContaining("parallel_group")]);
  });

  test("a file with no mark yet gains `completed`", () => {
    expect(mark("tasks:\n  - title: a\n", 0)).toBe("tasks:\n  - title: a\n    completed: true\n");
  });
});

describe("Task Master", () => {
  const tasks = [
    {
      id: 1,
      title: "Till",
      status: "done",
      subtasks: [{ id: 1, title: "Drawer", status: "pending" }],
    },
    { id: 2, title: "Pay", status: "pending", dependencies: ["1.1"], testStrategy: "npm test" },
  ];

  test("reads master, and says so", () => {
    const file = { spike: { tasks: [tasks[0]] }, master: { tasks } };
    const plan = read(file);
    expect(plan).toMatchObject({ format: "task-master", context: "" });
    expect(plan.tasks).toMatchObject([
      { done: true, details: expect.stringContaining("title: Drawer") },
      { dependsOn: ["1"], verify: [], details: "testStrategy: npm test" },
    ]);
    expect(plan.warnings).toEqual([
      expect.stringContaining('Only the tag "master" is read, not "spike"'),
      "Task 1: counted as done, though some subtasks are open.",
    ]);
    expect(JSON.parse(mark(JSON.stringify(file), 1))).toEqual({
      ...file,
      master: { tasks: [tasks[0], { ...tasks[1], status: "done" }] },
    });
  });

  test("an empty master gives way to a tag with tasks", () => {
    expect(read({ master: { tasks: [] }, shop: { tasks } }).warnings[0]).toMatch(
      /tag "shop" is read/,
    );
  });
});

describe("beads", () => {
  const issue = (id: string, more = {}) => ({
    id,
    title: id,
    status: "in_progress",
    priority: 1,
    issue_type: "task",
    ...more,
  });
  const edge = (type: string, id: string) => ({ depends_on_id: id, type });
  const text = lines(
    { _type: "memory", key: "k", value: "v" },
    issue("gone", { status: "tombstone" }),
    issue("form", { is_template: true }),
    issue("epic", { issue_type: "epic" }),
    issue("b", {
      dependencies: [edge("blocks", "a"), edge("parent-child", "epic"), edge("blocks", "gone")],
    }),
    issue("a", { dependencies: [edge("related", "b"), edge("discovered-from", "b")] }),
  );

  test("reads the work and its blocking edges", () => {
    const plan = read(text);
    expect(plan.tasks).toMatchObject([
      { id: "epic", dependsOn: [], priority: null },
      { id: "b", dependsOn: ["a"], priority: 1 },
      { id: "a", dependsOn: [] },
    ]);
    expect(plan.warnings.join("\n")).toMatch(
      /bd close.*\n.*skipped.*: 3\.\n.*"gone" is not in the file/,
    );
  });

  test("closes the right line", () => {
    expect(mark(text, 2)).toBe(text.replace('"a","status":"in_progress"', '"a","status":"closed"'));
  });

  test("an export with no work is an error", () => {
    expect(refusal(lines({ _type: "memory" }, { _type: "memory" }))).toMatch(/only memories/);
  });
});

test("LoopTroop's links count in both directions", () => {
  const bead = (id: string, blocked_by: string[], blocks: string[]) => ({
    id,
    title: id,
    issueType: "task",
    status: "pending",
    tests: ["npm test"],
    targetFiles: ["a.ts"],
    dependencies: { blocked_by, blocks },
  });
  const text = lines(bead("a", [], ["b", "c"]), bead("b", ["a"], []), bead("c", ["b"], []));
  expect(read(text)).toMatchObject({
    format: "looptroop",
    warnings: [],
    tasks: [
      { dependsOn: [], verify: [], files: ["a.ts"] },
      { dependsOn: ["a"] },
      { dependsOn: ["b", "a"] },
    ],
  });
  expect(mark(text, 0)).toBe(text.replace("pending", "done"));
});

test("wiggum's tests are prose, and its mark is a status", () => {
  const text = JSON.stringify({
    version: 1,
    tasks: [{ id: "T1", title: "Pay", tests: "go test" }],
  });
  expect(read(text)).toMatchObject({ format: "wiggum", tasks: [{ verify: [] }] });
  expect(JSON.parse(mark(text, 0)).tasks[0].status).toBe("done");
});
