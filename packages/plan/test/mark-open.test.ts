import fc from "fast-check";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { markDone, markOpen, PlanError, readPlan } from "../src/index.ts";
import { chosenIn } from "./marks.ts";
import { encodings } from "./plans.ts";

const settings = { seed: 1, numRuns: 500 };
const open = (text: string, ...positions: number[]) =>
  Buffer.from(markOpen(Buffer.from(text), positions)).toString();

test.each([
  ['"passes": true', '"passes": false'],
  ['"passes": false', '"passes": false'],
  ['"Passes": "True"', '"Passes": "False"'],
  ['"passes": 1', '"passes": 0'],
  ['"done": "x"', '"done": ""'],
  ['"status": "DONE"', '"status": "PENDING"'],
  ['"status": "closed"', '"status": "open"'],
  ['"status": "Passing"', '"status": "Failing"'],
  ['"status": "done", "issue_type": "bug"', '"status": "open", "issue_type": "bug"'],
  ['"status": "deferred"', '"status": "pending"'],
  ['"passes": true, "skip": "yes"', '"passes": false, "skip": "no"'],
  ['"steps": [{"text": "b", "done": true}]', '"steps": [{"text": "b", "done": false}]'],
])("%s becomes %s", (before, after) => {
  expect(open(`[{"title": "a", ${before}}]`, 0)).toBe(`[{"title": "a", ${after}}]`);
});

test("a status takes the word of a task that has not started", () => {
  const plan = (first: string) =>
    stringify([first, "blocked", "To Do"].map((status, id) => ({ title: `t${id}`, status })));
  expect(open(plan("done"), 0)).toBe(plan("To Do"));
});

test("only the given tag is opened", () => {
  const list = (status: string) => ({ tasks: [{ title: "a", status }] });
  const before = Buffer.from(JSON.stringify({ master: list("done"), next: list("done") }));
  expect(JSON.parse(Buffer.from(markOpen(before, [0], "next")).toString())).toEqual({
    master: list("done"),
    next: list("pending"),
  });
});

test.each([
  ["- title: a\n  done: True # so\n", "- title: a\n  done: False # so\n"],
  [
    "_a: &a {done: true}\ntasks:\n- <<: *a\n  title: a\n",
    "_a: &a {done: true}\ntasks:\n- <<: *a\n  title: a\n  done: false\n",
  ],
  ["- [✓] a\n  - [X] b\n  - [-] c\n- [x] d", "- [ ] a\n  - [ ] b\n  - [-] c\n- [x] d"],
  ["## [x] Task 1: a", "## [ ] Task 1: a"],
  ["## Task 1: a ✅", "## Task 1: a"],
  ["## ✅ Task 1: a", "## Task 1: a"],
  ["## Task 1: a (done)\n**Status:** ✅ Done", "## Task 1: a\n**Status:** Pending"],
  [
    "## Task 1: a\nStatus: done\n## Task 2: b\nStatus: TODO",
    "## Task 1: a\nStatus: TODO\n## Task 2: b\nStatus: TODO",
  ],
  ["## Task 1: a ✅ (done)", "## [ ] Task 1: a ✅ (done)"],
])("%j becomes %j", (before, after) => {
  expect(open(before, 0)).toBe(after);
});

test("refuses a mark that another task copies, and a position that is not in the plan", () => {
  expect(() => open("- &a {title: a, done: true}\n- {<<: *a, title: b}", 0)).toThrow(
    "Task 1 cannot be opened alone",
  );
  expect(() => open("- [x] a", 1)).toThrow(RangeError);
});

const tasks = fc.array(
  fc.record({
    title: fc.string({ unit: fc.constantFrom(..."ab é☕#:'\"".split("")) }).map((t) => `x${t}x`),
    done: fc.boolean(),
    chosen: fc.boolean(),
  }),
  { minLength: 2, maxLength: 5 },
);
type Tasks = { title: string; done: boolean }[];
const structured = fc
  .tuple(
    fc.constantFrom<(list: object[]) => string>(
      (list) => JSON.stringify({ master: { tasks: list } }, null, 2),
      (list) => list.map((task) => JSON.stringify(task)).join("\n"),
      (list) => `# Shop\n${stringify({ tasks: list })}`,
    ),
    fc.constantFrom<(done: boolean) => object>(
      (done) => ({ passes: done }),
      (done) => ({ completed: Number(done) }),
      (done) => ({ Done: done ? "Yes" : "No" }),
      (done) => ({ status: done ? "DONE" : "PENDING" }),
      (done) => ({ state: done ? "closed" : "open" }),
      (done) => ({ passes: done, steps: [{ text: "a", done: true }] }),
      (done) => ({ steps: ["a", "b"].map((text) => ({ text, done })) }),
    ),
  )
  .map(
    ([write, mark]) =>
      (list: Tasks) =>
        write(list.map(({ title, done }) => ({ title, ...mark(done) }))),
  );
const markdown = fc
  .constantFrom<(title: string, box: string, id: number) => string>(
    (title, box) => `- [${box}] ${title}\n  - [${box}] step`,
    (title, box, id) => `### Task ${id}: ${title}\n- [${box}] a\n- [${box}] b`,
    (title, box, id) => `### Task ${id}: ${title}\nStatus: ${box === "x" ? "done" : "pending"}`,
  )
  .map(
    (write) => (list: Tasks) =>
      list.map(({ title, done }, index) => write(title, done ? "x" : " ", index + 1)).join("\n"),
  );
const saving = fc.tuple(
  fc.constantFrom("\n", "\r\n"),
  fc.constantFrom(...Object.values(encodings)),
);

test("opening what was marked gives the same bytes again", () => {
  fc.assert(
    fc.property(tasks, fc.oneof(structured, markdown), saving, (all, write, [lineEnd, encode]) => {
      const list = all.map((one) => ({ ...one, done: one.done && !one.chosen }));
      const before = encode(write(list).replaceAll("\n", lineEnd));
      expect(markOpen(markDone(before, chosenIn(list)), chosenIn(list))).toEqual(before);
    }),
    settings,
  );
});

/** Each task can be opened alone, from the file as it is and once it has been marked. */
function expectOpens(text: string) {
  let readAs;
  const states = (bytes: Uint8Array) => {
    const { tasks, account } = readPlan(bytes, [], undefined, undefined, undefined, readAs);
    readAs = account?.readAs;
    return tasks.map(({ id, hash, done, dependsOn }) => ({ id, hash, done, dependsOn }));
  };
  const bytes = Buffer.from(text);
  let before;
  try {
    before = states(bytes);
  } catch (error) {
    expect(error).toBeInstanceOf(PlanError);
    return;
  }
  for (const [position, task] of before.entries()) {
    let opened;
    try {
      opened = markOpen(markDone(bytes, [position]), [position], undefined, readAs);
    } catch (error) {
      expect(task.done && (error as Error).message).toContain("cannot be opened alone");
      continue;
    }
    expect(states(opened)).toEqual(before.with(position, { ...task, done: false }));
  }
}

test("any mix of marks can be opened", () => {
  const value = fc.constantFrom(true, false, null, 1, 2, "done", "open", "skipped", "odd", [
    { text: "a", done: true },
  ]);
  const key = fc.constantFrom("passes", "done", "status", "state", "skip", "steps", "issue_type");
  const task = fc.dictionary(key, value, { maxKeys: 3 }).map((all) => ({ title: "t", ...all }));
  fc.assert(
    fc.property(fc.array(task, { maxLength: 3 }), (list) => expectOpens(JSON.stringify(list))),
    settings,
  );
});

test("opening never reaches another task through YAML's aliases", () => {
  const task = fc
    .tuple(
      fc.constantFrom("", "&t "),
      fc.constantFrom("", "<<: *t, ", "<<: [*t, *base], "),
      fc.constantFrom("", ", done: false", ", done: true", ", done: &m true", ", done: *m"),
      fc.constantFrom("", ", steps: *s", ", steps: &s [{text: b, done: true}]", ", skip: true"),
    )
    .map(([anchor, merge, done, steps]) => `- ${anchor}{${merge}title: a${done}${steps}}`);
  const head = "_a: [&base {done: &m true}, &t {size: 1}, &s [{text: a, done: true}]]\ntasks:\n";
  fc.assert(
    fc.property(fc.array(task, { maxLength: 3 }), (list) => expectOpens(head + list.join("\n"))),
    settings,
  );
});

test("any section can be opened, however it says done", () => {
  const section = fc
    .tuple(
      fc.constantFrom("## ", "## ✅ ", "## [x] ", "## **"),
      fc.constantFrom("Task 1", "Task 2:", "Phase 3:", "US-004:"),
      fc.constantFrom("", " a", " a:", " ✓ a", " a✅b", " a (P1)", " Legend"),
      fc.constantFrom("", " ✅", " ✅ Done", " (done)", " - Done", " DONE", " ✅ (done)"),
      fc.constantFrom("", "**", ":", " ##"),
      fc.constantFrom("", "\nStatus: ✅", "\n- Status: **Done**", "\nStatus: open", "\n- [x] b"),
    )
    .map((parts) => parts.join(""));
  fc.assert(
    fc.property(fc.array(section, { minLength: 1, maxLength: 3 }), (list) =>
      expectOpens(list.join("\n\n")),
    ),
    { ...settings, numRuns: 1000 },
  );
});
