import { expect, test } from "vitest";
import { appendEntries, landedEntry, lastEntries } from "../src/sources/progress-log.ts";
import { describeProgress } from "../src/prompt/progress.ts";
import { spec, started, taskAfter, worked } from "./samples.ts";

function landed(id, title, summary, files, learned = null) {
  const events = [started(1), worked(1, { summary, learned, change: { commit: "c", files } })];
  return landedEntry(taskAfter(spec(id, { title }), events), [{ name: "lint", run: "x" }], 0);
}
const throughLog = (entries) =>
  lastEntries(appendEntries(Buffer.alloc(0), "LOG.md", entries).toString());

test("a migration's entries are a line each, and what they all say is said once", () => {
  const entries = "abcdefg"
    .split("")
    .map((name) =>
      landed(name, `Convert src/${name}.js`, `Renamed src/${name}.js to src/${name}.ts.`, [
        `src/${name}.js`,
        `src/${name}.ts`,
      ]),
    );
  expect(describeProgress(throughLog(entries), ["f"], "").split("\n")).toEqual([
    ..."cdef".split("").map((name) => `- ${name}: Convert src/${name}.js`),
    "- g: Convert src/g.js | Renamed src/g.js to src/g.ts.",
  ]);
});

test("a task that this one depends on is kept however old, and alone names its files", () => {
  const later = [2, 3, 4, 5, 6, 7].map((n) => landed(`T${n}`, "Other", `Step ${n}`, ["other.ts"]));
  const entries = [
    landed("T1", "Add the store", "It is in db.ts.", ["db.ts", "schema.sql"]),
    ...later,
  ];
  const lines = describeProgress(throughLog(entries), ["T1"], "").split("\n");
  expect(lines.slice(0, 2)).toEqual([
    "- T1: Add the store | It is in db.ts. | Files: schema.sql",
    "- T4: Other | Step 4",
  ]);
});

test("a lesson is not told twice", () => {
  const entries = [landed("T1", "Page", "Paged.", [], "Rows count from zero")];
  expect(describeProgress(entries, [], "")).toContain("Learned: Rows count from zero");
  expect(describeProgress(entries, [], "- Rows count from zero\n")).toBe("- T1: Page | Paged.");
});

test("another tool's entries stay as they are, and of a long one the end", () => {
  const theirs = "## 2030-01-01 - US-1\n- Added the cart\n- Gotcha: cents";
  const log = `${"old line\n".repeat(1000)}newest line\n${theirs}\n`;
  expect(describeProgress(lastEntries(log), [], "")).toMatch(
    new RegExp(`^…\\s[^]{1900,2000}newest line\\n\\n${theirs}$`),
  );
});
