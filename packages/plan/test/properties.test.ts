import fc from "fast-check";
import { expect, test } from "vitest";
import { markDone, PlanError, readPlan } from "../src/index.ts";
import { chosenIn, expectMarksAdded } from "./marks.ts";
import { encodings } from "./plans.ts";

const settings = { seed: 1, numRuns: 300 };
const text = fc.string({ unit: "grapheme" });
const task = fc.record({
  title: text.map((title) => `x${title}`),
  notes: text,
  passes: fc.boolean(),
  chosen: fc.boolean(),
});
const tasks = fc.array(task, { minLength: 1, maxLength: 6 });
const style = fc.record({
  indent: fc.constantFrom("", "  ", "\t"),
  lineEnd: fc.constantFrom("\n", "\r\n", ' // "passes": false\n'),
  ending: fc.constantFrom("", "\n"),
  encode: fc.constantFrom(...Object.values(encodings)),
});

function save(list: object[], { indent, lineEnd, ending, encode }) {
  return encode(JSON.stringify({ tasks: list }, null, indent).replaceAll("\n", lineEnd) + ending);
}

test("marking gives the bytes of the same file saved with those marks set", () => {
  fc.assert(
    fc.property(tasks, style, (list, how) => {
      const expected = list.map((one) => ({ ...one, passes: one.passes || one.chosen }));
      expect(markDone(save(list, how), chosenIn(list))).toEqual(save(expected, how));
    }),
    settings,
  );
});

test("adding a missing mark removes no byte and changes nothing else that is read", () => {
  fc.assert(
    fc.property(tasks, style, (list, how) => {
      const before = save(
        list.map(({ title, notes }) => ({ title, notes })),
        how,
      );
      expectMarksAdded(before, list);
    }),
    settings,
  );
});

test("any input is either refused with a cure, or read and can be marked", () => {
  const keys = [
    "id",
    "name",
    "description",
    "steps",
    "passes",
    "status",
    "done",
    "dependsOn",
    "priority",
    "verify",
    "timeBox",
    "attempts",
    "__proto__",
  ];
  const oddTask = fc
    .dictionary(fc.constantFrom(...keys), fc.jsonValue({ maxDepth: 2 }), { maxKeys: 3 })
    .map((fields) => ({ title: "t", ...fields }));
  const damaged = fc.tuple(tasks, style, fc.nat(), fc.nat(255)).map(([list, how, at, byte]) => {
    const bytes = save(list, how);
    return bytes.with(at % bytes.length, byte);
  });
  const input = fc.oneof(
    fc.uint8Array(),
    damaged,
    fc
      .oneof(fc.jsonValue(), fc.array(oddTask, { maxLength: 3 }))
      .map((value) => Buffer.from(JSON.stringify(value))),
  );
  fc.assert(
    fc.property(input, (bytes) => {
      let plan;
      try {
        plan = readPlan(bytes);
      } catch (error) {
        if (error instanceof PlanError) return;
        expect(error).toMatchObject({ name: "PawlError", message: "The plan is not UTF-8 text." });
        return;
      }
      const marked = readPlan(markDone(bytes, [...plan.tasks.keys()]));
      expect(marked.tasks.map(({ id, done }) => [id, done])).toEqual(
        plan.tasks.map(({ id }) => [id, true]),
      );
    }),
    { ...settings, numRuns: 2000 },
  );
});
