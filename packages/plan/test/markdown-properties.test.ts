import fc from "fast-check";
import { expect, test } from "vitest";
import { markDone, PlanError, readPlan } from "../src/index.ts";
import { encodings, read } from "./plans.ts";

const settings = { seed: 1, numRuns: 200 };
const words = fc.string({ unit: "grapheme" }).map((text) => `w${text.replace(/\s/g, " ")}w`);
const task = fc.record({
  title: words,
  steps: fc.array(fc.record({ text: words, done: fc.boolean() }), { minLength: 1, maxLength: 3 }),
  done: fc.boolean(),
  chosen: fc.boolean(),
  decoy: fc.constantFrom("", "```\n- [ ] no\n```", "<!--\n- [ ] no\n-->", "> - [ ] no"),
});
const plans = fc.record({
  tasks: fc.array(task, { minLength: 1, maxLength: 5 }),
  sections: fc.boolean(),
  bullet: fc.constantFrom("-", "*", "+", "3."),
});
const styles = fc.record({
  above: fc.constantFrom("", "\n\n", "Shop\n\n", "# Shop\n", "---\nname: Shop\n---\n"),
  lineEnd: fc.constantFrom("\n", "\r\n", "\r", "\n\n", " \n"),
  ending: fc.constantFrom("", "\n"),
  encode: fc.constantFrom(...Object.values(encodings)),
});
const clean = { above: "", lineEnd: "\n", ending: "\n", encode: encodings["UTF-8"] };

function save({ tasks, sections, bullet }, { above, lineEnd, ending, encode }) {
  const item = (text: string, done: boolean) => `${bullet} [${done ? "x" : " "}] ${text}`;
  const lines = tasks.flatMap(({ title, steps, done, decoy }, index) => [
    sections ? `### Task ${index + 1}: ${title}` : item(title, done),
    ...steps.map((step) => (sections ? "" : "    ") + item(step.text, done || step.done)),
    ...(decoy === "" ? [] : ["## Aside", decoy, "## Work"]),
  ]);
  return encode(above + lines.join(lineEnd) + ending);
}

test("marking gives the bytes of the same file saved with those boxes ticked", () => {
  fc.assert(
    fc.property(plans, styles, (plan, style) => {
      const chosen = plan.tasks.flatMap((one, index) => (one.chosen ? [index] : []));
      const tasks = plan.tasks.map((one) => ({ ...one, done: one.done || one.chosen }));
      expect(markDone(save(plan, style), chosen)).toEqual(save({ ...plan, tasks }, style));
    }),
    settings,
  );
});

test("however a file is saved, it gives the tasks of the clean one", () => {
  fc.assert(
    fc.property(plans, styles, (plan, style) => {
      expect(readPlan(save(plan, style)).tasks).toEqual(readPlan(save(plan, clean)).tasks);
    }),
    settings,
  );
});

test("any mix of Markdown is refused with a PlanError, or a mark changes one task's state alone", () => {
  const line = fc
    .tuple(
      fc.constantFrom("", "", "", " ", "  ", "    ", "\t"),
      fc.constantFrom("", "- ", "- ", "-", "2. ", "- - ", "> ", "# ", "## ", "### "),
      fc.constantFrom("", "", "[ ] ", "[ ] ", "[x] ", "[-] ", "[]", "[ ]"),
      fc.constantFrom(
        "",
        "a",
        "b:",
        "**c**",
        "```",
        "---",
        "===",
        "<!--",
        "-->",
        "<p>",
        "[d]",
        "Legend",
        "Task 1: e",
        "Task 2",
        "Phase 1: f",
        "T001 g",
        "Depends on: 1",
        "Status: done",
        "Validation Commands",
        "Success criteria",
        "`make`",
        "h (P1)",
        "✅",
      ),
    )
    .map((parts) => parts.join(""));
  const input = fc.array(line, { maxLength: 10 }).map((lines) => `## Work\n${lines.join("\n")}`);
  fc.assert(
    fc.property(input, fc.nat(), (text, pick) => {
      let plan;
      try {
        plan = read(text);
      } catch (error) {
        expect(error).toBeInstanceOf(PlanError);
        return;
      }
      const position = pick % plan.tasks.length;
      const marked = readPlan(markDone(Buffer.from(text), [position]), plan.tasks);
      expect(marked.tasks.map(({ id, hash, done }) => [id, hash, done])).toEqual(
        plan.tasks.map(({ id, hash, done }, index) => [id, hash, done || index === position]),
      );
    }),
    { ...settings, numRuns: 1000 },
  );
});

// A reader that took quadratic time on one of these would not get through them.
test.each(["> # a\nb\n", "[", "`", "**a", " ", "(after ", "a:\n", "<!--", "[a]: b\n", "1"])(
  "reads a task before 200 kB of %j",
  (piece) => {
    const filler = piece.repeat(200_000 / piece.length);
    expect(read(`- [ ] Pay ${filler}\n\n${filler}x`).tasks).toHaveLength(1);
  },
);
