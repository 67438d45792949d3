import fc from "fast-check";
import { expect, test } from "vitest";
import { writeNote } from "../src/task/note.ts";
import { redRung, work } from "./samples.ts";

test("a note says what was tried, what broke and what to rerun", () => {
  expect(writeNote(2, work({ summary: "Added a pager." }), redRung).split("\n")).toEqual([
    "Attempt 2 failed. The test rung failed with exit status 1.",
    "The agent said: Added a pager.",
    "Changed: a.ts",
    "What broke:",
    "expected 2, got 3",
    "Rerun: npm test",
  ]);
});

test("an agent that was cut off is remembered by its last actions", () => {
  const cutOff = work({ ending: { kind: "time-box" }, lastActions: ["Bash npm run dev"] });
  expect(writeNote(1, cutOff, { kind: "time-box" })).toContain("Last actions: Bash npm run dev");
});

test("whatever goes in, a note has 2,000 characters at most and ends with the command", () => {
  const long = fc
    .tuple(fc.string({ unit: "binary", minLength: 1 }), fc.nat(3000))
    .map(([text, times]) => `x${text.repeat(times)}`);
  fc.assert(
    fc.property(
      long,
      long,
      long,
      fc.array(long, { maxLength: 12 }),
      (summary, excerpt, name, files) => {
        const tried = work({
          summary,
          change: { commit: "c", files },
          ending: { kind: "idle" },
          lastActions: files,
        });
        const note = writeNote(1, tried, { ...redRung, rung: name, excerpt });
        expect(note.length).toBeLessThanOrEqual(2000);
        expect(note).toMatch(/\nWhat broke:\nx[^]*\nRerun: npm test$/);
      },
    ),
    { seed: 1, numRuns: 60 },
  );
});
