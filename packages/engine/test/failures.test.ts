import { expect, test } from "vitest";
import type { Failure } from "../src/machines/failure.ts";
import { groupFailures, readFailures, type StuckTask } from "../src/reports/failures.ts";
import { insertRun, listRuns } from "../src/store/runs.ts";
import { Store } from "../src/store/store.ts";
// What the verifier made of real tools' output: each cause in two projects, once and three times.
import excerpts from "./fixtures/excerpts.json" with { type: "json" };
import { createProject, ownFile, unlessBroken } from "./project.ts";
import { redRung, runRow } from "./samples.ts";

const exhausted = { kind: "exhausted", message: "Used up all 3 attempts." } as const;
const failed = (id: string, failure: Failure, files: string[] = []): StuckTask => ({
  spec: { id, title: `Convert ${id}`, files },
  blocked: exhausted,
  failure,
});
const red = (id: string, excerpt: string, files: string[] = []) =>
  failed(id, { ...redRung, excerpt }, files);
const asking = (id: string, message: string, files: string[] = []): StuckTask => ({
  spec: { id, title: `Convert ${id}`, files },
  blocked: { kind: "needs-human", message },
  failure: null,
});
const membersOf = (...stuck: StuckTask[]) =>
  groupFailures(stuck).groups.map(({ tasks }) => tasks.join(" "));
const causesOf = (...stuck: StuckTask[]) => groupFailures(stuck).groups.map(({ cause }) => cause);

test.each(["tsc", "eslint", "vitest", "jest", "node", "pytest", "shell"])(
  "each cause that %s reports is one group",
  (tool) => {
    const cases = Object.entries(excerpts).filter(([name]) => name.startsWith(tool));
    const stuck = cases.flatMap(([name, runs]) =>
      runs.map(({ file, command, code, excerpt }, index) => {
        const ending = { kind: "exited", code } as const;
        return failed(`${name}/${index}`, { ...redRung, command, ending, excerpt }, [file]);
      }),
    );
    expect(membersOf(...stuck)).toEqual(cases.map(([name]) => `${name}/0 ${name}/1`));
  },
);

test("the largest group is first, and a group keeps its id while others change", () => {
  const any = (id: string) =>
    red(id, `${id}.ts:1 TS7006: Parameter '${id}' implicitly has an 'any' type.`);
  const lone = red("a", "a.ts:1 TS2307: Cannot find module 'x'.");
  const { groups } = groupFailures([lone, any("c"), any("b")]);
  expect(groups).toEqual([
    {
      id: expect.stringMatching(/^[0-9a-f]{8}$/),
      cause: "test: TS7006: Parameter … implicitly has an 'any' type.",
      tasks: ["c", "b"],
      example: expect.stringContaining("$ npm test\nc.ts:1 TS7006: Parameter 'c'"),
    },
    expect.objectContaining({ tasks: ["a"] }),
  ]);
  expect(groupFailures([lone, any("b")]).groups.map(({ id }) => id)).toEqual([
    groups[1].id,
    groups[0].id,
  ]);
});

test.each([
  ["a.ts:1 TS2322: A.\na.ts:2 TS2307: B.", "my b.ts:7 TS2307: B, and more.\nb.ts:9 TS2322: A."],
  ["New failures (1):\na.ts:1 TS2322: A.", "b.ts:1 TS2322: A.\n… and 40 more"],
  ["a.js:1 no-unused-vars: 'a' is defined", "b.js:1 no-unused-vars: 'b' is assigned a value"],
  ["a.js:1 cart: adds: TypeError: a is not a function", "b.js:2 b: TypeError: c is not a function"],
  ["1 file is left after 80 ms, at 9f3c2ab", "12 files are left after 1.5 s, at 07be44d"],
  ["Left: a.js", "Left: a.js, b/c.js and 3 more"],
  ["a.js:2\n  return c.port;\nTypeError: No 'port'\n    at a (a.js:2:1)", "TypeError: No 'x'"],
])("%j and %j have one cause", (one, other) => {
  expect(membersOf(red("A", one), red("B", other))).toEqual(["A B"]);
});

test.each([
  ["a.ts:1 TS2322: It is wrong.", "a.ts:1 TS2345: It is wrong."],
  ["a.js:1 t: AssertionError: It uses require", "a.js:1 t: AssertionError: It has no types"],
  ["Checking a.js\nIt uses require\nFailed", "Checking a.js\nIt has no types\nFailed"],
  ["Error: ENOENT: a.js", "Error: EACCES: a.js"],
  ["sh: 1: jq: not found", "sh: 1: cargo: not found"],
])("%j and %j have two", (one, other) => {
  expect(membersOf(red("A", one), red("B", other))).toEqual(["A", "B"]);
});

test("a task's own name is no cause, unless others say that word too", () => {
  expect(
    membersOf(
      asking("cart", "I can't convert cart: Cart needs a key."),
      asking("T2", "I can't convert T2: UserList needs a key.", ["src/user-list.js"]),
      red("A", "Cannot find module 'x'", ["module.js"]),
      red("B", "Cannot find module 'y'", ["shop.js"]),
    ),
  ).toEqual(["cart T2", "A B"]);
});

test("a silent check is known by its command, and a hung one by its rung", () => {
  const silent = (id: string, command: string, rung = "task") =>
    failed(id, { ...redRung, rung, command, excerpt: "" });
  const hung = (id: string) =>
    failed(id, { ...redRung, ending: { kind: "timed-out" }, excerpt: `Error: ${id}` } as Failure);
  expect(
    causesOf(
      silent("A", "grep -q 'strict' a.ts"),
      silent("B", "grep -q 'strict' lib/b.ts", "task-2"),
      hung("one"),
      hung("other"),
      silent("C", "! grep -q 'strict' c.ts"),
      silent("D", "grep -q 'export' d.ts"),
    ),
  ).toEqual([
    "The task rung failed with exit status 1: grep -q 'strict' …",
    "The test rung timed out",
    "The task rung failed with exit status 1: ! grep -q 'strict' …",
    "The task rung failed with exit status 1: grep -q 'export' …",
  ]);
});

test("failures that are no rung's are grouped too", () => {
  const guard = (id: string, ...hits: string[]) =>
    failed(id, { kind: "guard", hits, waivable: true });
  expect(
    causesOf(
      guard("A", "a.test.js is deleted."),
      guard("B", "b.test.js is deleted.", "c.test.js is deleted."),
      failed("C", { kind: "conflict", files: ["c.js"] }),
      failed("D", { kind: "conflict", files: ["Makefile"] }),
      failed("E", { kind: "time-box" }),
      failed("F", { kind: "agent", reason: "It exited with status 2." }),
      asking("G", "No\nkey."),
    ),
  ).toEqual([
    "The guard rejected the change: … is deleted.",
    "The change conflicts with a newer commit on the branch",
    "The agent ran out of its time box",
    "The agent failed: It exited with status ….",
    "Needs a person: No key.",
  ]);
});

test("a run's blocked tasks are grouped by their last failure", async () => {
  const project = await createProject({
    tasks: [{}, {}, {}, {}],
    rungs: {
      test: (tree) => unlessBroken(tree).map((name) => `${name}:1 TS${name.slice(7, 11)}: No.`),
    },
  });
  const codes = { T1: [1111, 3333], T2: [1111, 2222], T4: [3333, 2222] };
  await project.run(
    (id, attempt) => (id === "T3" ? ownFile(id) : { [`broken-${codes[id][attempt - 1]}.ts`]: id }),
    { keepGoing: true },
  );
  const { groups } = readFailures(project.store, listRuns(project.store)[0]);
  expect(groups).toMatchObject([
    { cause: "test: TS2222: No.", tasks: ["T2", "T4"] },
    { tasks: ["T1"], example: expect.stringContaining("broken-3333.ts:1 TS3333: No.") },
  ]);
});

test("a run with no blocked task has no group", () => {
  const store = new Store(":memory:");
  insertRun(store, runRow("run"));
  expect(readFailures(store, { id: "run" })).toEqual({ groups: [] });
  store.close();
});
