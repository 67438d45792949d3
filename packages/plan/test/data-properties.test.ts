import fc from "fast-check";
import { expect, test } from "vitest";
import { markDone, markOpen, packFolder, PlanError, readPlan } from "../src/index.ts";
import { chosenIn } from "./marks.ts";
import { encodings } from "./plans.ts";

const settings = { seed: 1, numRuns: 120 };
const pieces = ["é", "日本", "😀", ",", ";", '"', "'", "\t", " ", "#", "=", "a", "\n"];
const words = fc
  .array(fc.constantFrom(...pieces), { maxLength: 8 })
  .map((some) => `x${some.join("")}x`);
const tasks = fc.array(fc.record({ text: words, done: fc.boolean(), chosen: fc.boolean() }), {
  minLength: 1,
  maxLength: 5,
});
const style = fc.record({
  separator: fc.constantFrom(",", ";", "\t"),
  quotesAll: fc.boolean(),
  inCase: fc.constantFrom(
    (word) => word,
    (word) => word.toLowerCase(),
    (word) => word.toUpperCase(),
  ),
  lineEnd: fc.constantFrom("\n", "\r\n", "\r"),
  gap: fc.constantFrom("", "\n", "\n\n"),
  hasTitle: fc.boolean(),
  ending: fc.constantFrom("", "\n"),
  encode: fc.constantFrom(...Object.values(encodings)),
});

const save = (text, { lineEnd, ending, encode }) =>
  encode((text + ending).replaceAll("\n", lineEnd));
const status = ({ done }, { inCase }) => inCase(done ? "Done" : "Pending");
const after = (at) => (at === 0 ? "" : `T${at - 1}`);
const taskFile = (one, at, how) =>
  `---\n${how.inCase("id")}: T${at}\n${how.gap}${how.inCase("Title")}: Do it\n${how.inCase("Status")}: ${status(one, how)}\ndependencies: [${after(at)}]\n---\n${how.gap}${one.text}`;
const folderOf = (list, how, write) =>
  packFolder(new Map(list.map((one, at) => [`T${at}.md`, save(write(one, at, how), how)])));

const formats = {
  CSV(list, how) {
    const cell = (value) =>
      how.quotesAll || /^"|\n/.test(value) || value.includes(how.separator)
        ? `"${value.replaceAll('"', '""')}"`
        : value;
    const rows = [
      ...(how.hasTitle
        ? [
            ["Sprint 3, week 2", "", "", "", ""],
            ["", "", "", "", ""],
          ]
        : []),
      ["ID", "Title", "Description", "Blocked by", "Status"].map(how.inCase),
      ...list.map((one, at) => [`T${at}`, "Do it", one.text, after(at), status(one, how)]),
    ];
    return save(rows.map((row) => row.map(cell).join(how.separator)).join(`\n${how.gap}`), how);
  },
  TOML(list, how) {
    const quote = how.quotesAll ? '"' : "'";
    const tables = list.map(
      (one, at) =>
        `[[${how.inCase("Task")}]]\nid = "T${at}"\n${how.inCase("Title")} = "Do it"\n${how.gap}description = """\n${one.text.replaceAll('"', '\\"')}"""\ndepends_on = "${after(at)}"\n${how.inCase("Status")} = ${quote}${status(one, how)}${quote} # state`,
    );
    return save((how.hasTitle ? "# Task 1: the plan\n" : "") + tables.join(`\n${how.gap}`), how);
  },
  BMAD(list, how) {
    const lines = list.map((one, at) => `  1-${at}-do-it: ${status(one, how)}`);
    const head = `${how.hasTitle ? "# Sprint\n# - done: finished\n" : ""}${how.inCase("development_status")}:`;
    return save([head, "  epic-1: backlog", ...lines].join(`\n${how.gap}`), how);
  },
  "a folder with front matter": (list, how) => folderOf(list, how, taskFile),
  "a folder with status lines": (list, how) =>
    folderOf(
      list,
      how,
      (one, at) =>
        `# Do it\n${how.gap}**${how.inCase("Status")}:** ${status(one, how)}\n\n${how.inCase("Depends on")}: ${after(at)}\n\n${one.text}`,
    ),
};

test.each(Object.entries(formats))("%s gives the same tasks however it is saved", (name, write) => {
  fc.assert(
    fc.property(tasks, style, (list, how) => {
      const expected = list.map(({ text, done }, at) =>
        name === "BMAD"
          ? { id: `1-${at}-do-it`, title: "Do it", done }
          : {
              id: `T${at}`,
              title: "Do it",
              description: expect.stringContaining(text),
              done,
              dependsOn: at === 0 ? [] : [after(at)],
            },
      );
      expect(readPlan(write(list, how)).tasks).toMatchObject(expected);
    }),
    settings,
  );
});

test.each(Object.entries(formats))("%s is marked and opened in the mark alone", (_, write) => {
  fc.assert(
    fc.property(tasks, style, (list, how) => {
      const withState = (done) =>
        write(
          list.map((one) => (one.chosen ? { ...one, done } : one)),
          how,
        );
      const before = write(list, how);
      expect(markDone(before, chosenIn(list))).toEqual(withState(true));
      expect(markOpen(before, chosenIn(list))).toEqual(withState(false));
    }),
    settings,
  );
});

test.each(Object.entries(formats))("damaged, %s is refused or can still be marked", (_, write) => {
  const byte = fc.constantFrom(...Buffer.from('",;\t\n[]=:# -x'));
  fc.assert(
    fc.property(tasks, style, fc.nat(), byte, (list, how, at, value) => {
      const whole = write(list, { ...how, encode: encodings["UTF-8"] });
      const bytes = whole.with(at % whole.length, value);
      let plan;
      try {
        plan = readPlan(bytes);
      } catch (error) {
        if (!(error instanceof PlanError)) expect(error.name).toBe("PawlError");
        return;
      }
      const marked = readPlan(markDone(bytes, [...plan.tasks.keys()]));
      expect(marked.tasks.map(({ id, done }) => [id, done])).toEqual(
        plan.tasks.map(({ id }) => [id, true]),
      );
    }),
    { ...settings, numRuns: 400 },
  );
});
