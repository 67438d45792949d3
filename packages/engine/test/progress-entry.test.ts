import { format } from "prettier";
import { expect, test } from "vitest";
import { appendEntries, landedEntry, lastEntries } from "../src/sources/progress-log.ts";
import { spec, started, taskAfter, worked } from "./samples.ts";

const task = taskAfter(spec("T1", { title: "Use *stars*\n## and  spaces" }), [
  started(1),
  worked(1, { summary: "Renamed __init__ * 2", learned: "Mind | pipes" }),
]);
const entry = landedEntry(task, [{ name: "lint", run: "x" }], Date.UTC(2030, 0, 2, 3, 4));

test("an entry is one heading and one line a fact", () => {
  expect(entry.split("\n")).toEqual([
    "## T1: Use *stars* ## and spaces",
    "",
    "- Landed: 2030-01-02 03:04 UTC, on attempt 1",
    "- Files changed: a.ts",
    "- Checks passed: lint",
    "- Summary: Renamed __init__ * 2",
    "- Learned: Mind | pipes",
  ]);
});

test("the log keeps its bytes and its line ends", () => {
  const old = Buffer.from("caf\xe9\r\nno final newline", "latin1");
  const log = appendEntries(old, "progress.txt", ["## a\n\n- b"]);
  expect(log.toString("latin1")).toBe("caf\xe9\r\nno final newline\r\n\r\n## a\r\n\r\n- b\r\n");
});

test("a formatted Markdown log stays formatted", async () => {
  const once = appendEntries(Buffer.from("# Log\n"), "LOG.md", [entry]);
  const log = appendEntries(once, "LOG.md", [entry, entry]).toString();
  expect(await format(log, { parser: "markdown", proseWrap: "always", printWidth: 20 })).toBe(log);
  expect(lastEntries(log)).toEqual(["# Log", entry, entry, entry]);
});
