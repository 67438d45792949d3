import { describe, expect, test } from "vitest";
import { read } from "./plans.ts";

const titled = (...titles: string[]) => titles.map((title) => ({ title }));
const ids = (tasks: unknown[], known?) => read(tasks, known).tasks.map((task) => task.id);

function keepsId(before: object, after: object) {
  const known = read([before]).tasks;
  return ids([after], known)[0] === known[0].id;
}

test("the hash ignores marks, notes, ids and spacing, but not criteria", () => {
  const hash = (task: object) => read([task]).tasks[0].hash;
  expect(hash({ id: 7, title: "Add  a pager", passes: true, notes: "n" })).toBe(
    hash({ title: "Add a pager" }),
  );
  expect(hash({ title: "Add a pager", steps: ["x"] })).not.toBe(hash({ title: "Add a pager" }));
});

test("generated ids follow the content, not the order", () => {
  expect(ids(titled("a", "b"))).toEqual(ids(titled("b", "a")).reverse());
});

test("twins and duplicate ids get distinct ids and a warning", () => {
  const tasks = [...titled("a", "a"), { id: 1, title: "b" }, { id: "1", title: "c" }];
  const plan = read(tasks);
  expect(new Set(ids(tasks)).size).toBe(4);
  expect(plan.tasks.some((task) => task.idDeclared)).toBe(false);
  expect(plan.warnings).toEqual([
    expect.stringContaining('Tasks 3, 4 share the id "1"'),
    expect.stringContaining("Tasks 1, 2 have the same text"),
  ]);
  expect(ids(tasks, plan.tasks)).toEqual(ids(tasks));
});

test("a task keeps its declared id when a new task copies that id", () => {
  const known = read([{ id: "A", title: "a" }]).tasks;
  expect(
    ids(
      [
        { id: "A", title: "b" },
        { id: "A", title: "a" },
      ],
      known,
    ),
  ).toEqual([expect.stringMatching(/^t-/), "A"]);
});

test("a new task never gets an id that a known task has", () => {
  const [first] = read(titled("Add a pager")).tasks;
  const known = [{ ...read(titled("Something else")).tasks[0], id: first.id }];
  expect(ids(titled("Add a pager"), known)).toEqual([`${first.id}-2`]);
});

describe("rewording", () => {
  test.each([
    ["Add subtarct function", "Add subtract function"],
    ["Add subtract functon", "Add a subtract function."],
    ["Keep the logs seperate", "Keep the logs separate"],
    ["Add subtract function", "Add subtract function, rounding to cents"],
    ["Add subtract function", "Add subtract function that handles negative numbers"],
  ])("%j is still %j", (before, after) => {
    expect(keepsId({ description: before }, { description: after })).toBe(true);
  });

  const template = [
    "Write the code in the existing style of the project",
    "Cover it with unit tests",
  ];
  test.each([
    ["Add multiply function", "Add subtract function"],
    ["Convert a.js", "Convert b.js"],
    ["Migrate part 1", "Migrate part 2"],
    ["Finish phase II", "Finish phase III"],
    ["Add login", "Add logic"],
    ["Add the cart page", "Add the chart page"],
    ["Read JSON", "Read JSONL"],
    ["Support C", "Support C++"],
    ["Add a pager", "Add a pager benchmark"],
    ["Cache the results", "Do not cache the results"],
  ])("%j is not %j, even over the same steps", (before, after) => {
    expect(keepsId({ title: before }, { title: after })).toBe(false);
    expect(keepsId({ title: before, steps: template }, { title: after, steps: template })).toBe(
      false,
    );
  });

  const steps = ["Open the list of orders", "Click Next", "Rows 11 to 20 are shown"];
  test("a new title over the same steps", () => {
    expect(
      keepsId(
        { description: "Add a pager", steps },
        { description: "Split long lists into pages", steps },
      ),
    ).toBe(true);
    expect(
      keepsId({ description: "Add a pager" }, { title: "Paging", description: "Add a pager" }),
    ).toBe(true);
  });

  test("a criterion more or less, but not another in its place", () => {
    const task = (criteria: string[]) => ({ title: "Add a pager", steps: criteria });
    expect(keepsId(task(steps), task([...steps, "Click Back"]))).toBe(true);
    expect(keepsId(task([...steps, "Click Back"]), task(steps))).toBe(true);
    expect(keepsId(task(steps), task(steps.with(0, "Open the list of users")))).toBe(false);
  });

  test("steps that several tasks share identify none", () => {
    const known = read([
      { title: "Paging", steps },
      { title: "Scrolling", steps },
    ]).tasks;
    expect(
      ids(
        [
          { title: "Keyboard", steps },
          { title: "Scrolling", steps },
        ],
        known,
      )[0],
    ).not.toBe(known[0].id);
  });

  test("a task that was split in two is neither of them", () => {
    const known = read(titled("Add unit tests")).tasks;
    expect(ids(titled("Add unit tests for a.js", "Add unit tests for b.js"), known)).not.toContain(
      known[0].id,
    );
  });

  test("a big plan, reworded throughout and reversed", { timeout: 60_000 }, () => {
    const titles = Array.from({ length: 5000 }, (_, n) => `Convert file${n}.js`);
    const known = read(titled(...titles)).tasks;
    const reworded = titled(...titles.map((title) => `${title} to TypeScript`)).reverse();
    expect(ids(reworded, known).reverse()).toEqual(known.map((task) => task.id));
  });
});
