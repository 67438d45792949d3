import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { markDone, PlanError, readPlan } from "../src/index.ts";
import { chosenIn, expectMarksAdded } from "./marks.ts";
import { encodings } from "./plans.ts";

const settings = { seed: 1, numRuns: 80 };
const text = fc.string({ unit: fc.constantFrom(..."ab é☕#:-'\"{[*&\n".split("")) });
const tasks = fc.array(
  fc.record({
    title: text.map((title) => `x${title}`),
    notes: fc.oneof(text, fc.array(text, { maxLength: 2 }), fc.record({ more: text })),
    done: fc.boolean(),
    chosen: fc.boolean(),
  }),
  { minLength: 2, maxLength: 5 },
);
const vocabulary = fc.constantFrom(
  ["passes", false, true],
  ["completed", 0, 1],
  ["Done", "false", "true"],
  ["status", "pending", "done"],
  ["status", "TODO", "DONE"],
);
const saving = fc
  .tuple(fc.constantFrom("\n", "\r\n"), fc.constantFrom(...Object.values(encodings)))
  .map(
    ([lineEnd, encode]) =>
      (file: string) =>
        encode(file.replaceAll("\n", lineEnd)),
  );

/** Whatever is read can be marked, one task at a time. */
function expectSound(bytes: Uint8Array) {
  let plan;
  try {
    plan = readPlan(bytes);
  } catch (error) {
    expect(error).toBeInstanceOf(PlanError);
    return;
  }
  for (const position of plan.tasks.keys()) {
    const task = plan.tasks[position];
    // The agent is shown which subtasks are done, so their marks are part of that text.
    const details = /subtasks/.test(String(Buffer.from(bytes))) ? expect.any(String) : task.details;
    expect(readPlan(markDone(bytes, [position])).tasks).toEqual(
      plan.tasks.with(position, { ...task, details, done: true }),
    );
  }
}

describe.each<[string, (list: object[]) => string]>([
  ["tagged JSON", (list) => JSON.stringify({ master: { tasks: list } }, null, 2)],
  ["a JSON map by id", (list) => JSON.stringify({ items: Object.fromEntries(list.entries()) })],
  ["JSON Lines", (list) => list.map((task) => JSON.stringify(task)).join("\n")],
  ["block YAML", (list) => `# Shop\n${stringify({ tasks: list })}`],
  ["unindented YAML", (list) => stringify({ features: list }, { indentSeq: false, indent: 4 })],
  [
    "flow YAML",
    (list) =>
      `---\n${stringify(list, { collectionStyle: "flow", defaultStringType: "QUOTE_DOUBLE", defaultKeyType: "PLAIN", lineWidth: 0 })}`,
  ],
])("%s", (_, write) => {
  test("marking gives the bytes of the same file saved with those marks set", () => {
    fc.assert(
      fc.property(tasks, vocabulary, saving, (list, [key, no, yes], save) => {
        const file = (isDone) =>
          save(
            write(
              list.map((one) => ({
                title: one.title,
                [key]: isDone(one) ? yes : no,
                notes: one.notes,
              })),
            ),
          );
        const marked = markDone(
          file((one) => one.done),
          chosenIn(list),
        );
        expect(marked).toEqual(file((one) => one.done || one.chosen));
      }),
      settings,
    );
  });

  test("adding a mark removes no byte and changes nothing else that is read", () => {
    fc.assert(
      fc.property(tasks, saving, (list, save) => {
        const before = save(write(list.map(({ title, notes }) => ({ title, notes }))));
        expectMarksAdded(before, list);
      }),
      settings,
    );
  });

  test("a damaged file is refused with a PlanError, or can be marked", () => {
    const scraps = [
      "",
      "\n",
      " ",
      "\t",
      "#",
      ":",
      "? ",
      "- ",
      ",",
      "&a ",
      "*a",
      "!!str ",
      "|",
      "[",
      "}",
      '"',
      "---\n",
    ];
    const damage = fc.array(fc.tuple(fc.nat(), fc.nat(3), fc.constantFrom(...scraps)), {
      maxLength: 2,
    });
    fc.assert(
      fc.property(tasks, damage, (list, cuts) => {
        let file = write(
          list.map(({ title, notes, done }) => ({ title, notes, ...(done && { passes: false }) })),
        );
        for (const [at, length, scrap] of cuts) {
          file = file.slice(0, at % file.length) + scrap + file.slice((at % file.length) + length);
        }
        expectSound(Buffer.from(file));
      }),
      settings,
    );
  });
});

test("a mark never reaches another task through YAML's aliases", () => {
  const task = fc
    .tuple(
      fc.constantFrom("", "&t "),
      fc.constantFrom("", "<<: *t, ", "<<: [*t, *base], "),
      fc.constantFrom(
        "",
        ", done: false",
        ", done: true",
        ", done: &m false",
        ", done: *m",
        ", done",
      ),
      fc.constantFrom("", ", steps: *s", ", steps: &s [{text: b, done: false}]"),
    )
    .map(([anchor, merge, done, steps]) => `- ${anchor}{${merge}title: a${done}${steps}}`);
  const head = "_a: [&base {done: &m false}, &t {size: 1}, &s [{text: a, done: false}]]\ntasks:\n";
  fc.assert(
    fc.property(
      fc.array(fc.oneof({ arbitrary: task, weight: 9 }, fc.constant("- *t")), { maxLength: 4 }),
      (list) => expectSound(Buffer.from(head + list.join("\n"))),
    ),
    { ...settings, numRuns: 500 },
  );
});

test("any mix of the keys that Pawl knows is refused with a PlanError, or can be marked", () => {
  const key = fc.constantFrom(
    ..."tasks features phases items master id title status passes done steps subtasks dependencies blocks verify testCommands program args parallel_group issue_type attempts skip".split(
      " ",
    ),
  );
  const { map } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom("a", "open", "done", 0, 1, true, false, null),
      tie("list"),
      tie("map"),
    ),
    list: fc.array(fc.oneof(tie("task"), tie("value")), { maxLength: 2 }),
    map: fc.dictionary(key, tie("value"), { maxKeys: 3 }),
    task: tie("map").map((fields) => ({ title: "t", ...fields })),
  }));
  const titled = map.map((fields) => ({ title: "t", ...fields }));
  const list = fc.array(titled, { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(fc.oneof(map, titled, list, fc.dictionary(key, list, { maxKeys: 2 })), (plan) =>
      expectSound(Buffer.from(JSON.stringify(plan))),
    ),
    { ...settings, numRuns: 500 },
  );
});
