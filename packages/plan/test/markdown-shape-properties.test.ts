import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { markDone, markOpen, readPlan } from "../src/index.ts";
import { chosenIn } from "./marks.ts";
import { encodings } from "./plans.ts";

const settings = { seed: 1, numRuns: 60 };
const task = fc.record({
  title: fc.stringMatching(/^[a-zé字]{1,8}$/),
  done: fc.boolean(),
  chosen: fc.boolean(),
});
// One finished task and one open one show the file's own words.
const lists = fc.array(task, { minLength: 1, maxLength: 4 }).map((some) =>
  [
    { title: "", done: true, chosen: false },
    { title: "", done: false, chosen: false },
    ...some,
  ].map((one, index) => ({
    ...one,
    n: index + 1,
    title: `Build ${one.title}w${index}`,
  })),
);
const styles = fc.record({
  inCase: fc.constantFrom(
    (word: string) => word,
    (word: string) => word.toUpperCase(),
    (word: string) => word.toLowerCase(),
  ),
  lineEnd: fc.constantFrom("\n", "\r\n", "\r", "\n\n", " \n"),
  emptyRows: fc.constantFrom([], ["| | | |"]),
  ending: fc.constantFrom("", "\n"),
  encode: fc.constantFrom(...Object.values(encodings)),
});
const box = (done: boolean) => (done ? "[x]" : "[ ]");

const shapes = {
  todos: (tasks, { inCase }) => [
    "---",
    `${inCase("todos")}:`,
    ...tasks.flatMap(({ n, title, done }) => [
      `  - id: t${n}`,
      `    content: ${title}`,
      `    status: ${inCase(done ? "completed" : "pending")}`,
    ]),
    "---",
    "## Phase 1: All of it",
  ],
  elements: (tasks, { inCase }) =>
    tasks.flatMap(({ n, title, done }) => [
      `<${inCase("task")} type="auto"${done ? ` status="${inCase("Complete")}"` : ""}>`,
      `  <${inCase("name")}>Task ${n}: ${title}</${inCase("name")}>`,
      `</${inCase("task")}>`,
    ]),
  "phases with criteria": (tasks, { inCase }) =>
    tasks.flatMap(({ n, title, done }) => [
      `## ${inCase("Phase")} ${n}: ${title}`,
      `### ${inCase("Success Criteria")}`,
      `- ${box(done)} It compiles`,
    ]),
  roadmap: (tasks, { inCase }) => [
    ...tasks.map(
      ({ n, title, done }) => `- ${box(done)} **${inCase("Phase")} ${n}: ${title}** - in short`,
    ),
    ...tasks.flatMap(({ n, title, done }) => [
      `### Phase ${n}: ${title}`,
      `- ${box(done)} 0${n}-01: The plan`,
    ]),
  ],
  children: (tasks) =>
    tasks.flatMap(({ n, title, done }) => [
      `- ${box(done)} ${n}. ${title}`,
      `- ${box(done)} ${n}.1 Write it`,
      `- [ ]* ${n}.2 Fuzz it`,
    ]),
  table: (tasks, { inCase, emptyRows }) => [
    inCase("| Id | Task | Status |"),
    "| --- | :-- | --- |",
    ...tasks.flatMap(({ n, title, done }) => [
      `| T${n} | ${title} | ${inCase(done ? "✅ Shipped" : "⬜ To do")} |`,
      ...emptyRows,
    ]),
  ],
};

describe.each(Object.entries(shapes))("%s", (_, linesOf) => {
  const save = (tasks, style) =>
    style.encode(linesOf(tasks, style).join(style.lineEnd) + style.ending);
  const withChosen = (tasks, done: boolean) =>
    tasks.map((one) => (one.chosen ? { ...one, done } : one));

  test("gives the same tasks however it is saved", () => {
    fc.assert(
      fc.property(lists, styles, (tasks, style) => {
        expect(readPlan(save(tasks, style)).tasks).toMatchObject(
          tasks.map(({ title, done }) => ({ title, done })),
        );
      }),
      settings,
    );
  });

  test("a mark, and taking it back, change nothing else", () => {
    fc.assert(
      fc.property(lists, styles, (tasks, style) => {
        const bytes = save(tasks, style);
        const marked = markDone(bytes, chosenIn(tasks));
        expect(marked).toEqual(save(withChosen(tasks, true), style));
        expect(markOpen(marked, chosenIn(tasks))).toEqual(save(withChosen(tasks, false), style));
        expect(readPlan(marked).tasks.map(({ hash }) => hash)).toEqual(
          readPlan(bytes).tasks.map(({ hash }) => hash),
        );
      }),
      settings,
    );
  });
});
