import fc from "fast-check";
import { expect, test } from "vitest";
import type { Work } from "../src/machines/task-events.ts";
import { repeatOf, signaturesOf, type Failure } from "../src/machines/failure.ts";
import { writeNote, type NoteFacts } from "../src/prompt/note.ts";
import { redRung, work } from "./samples.ts";

const noteOn = (attempt: number, tried: Work, failure: Failure, more: Partial<NoteFacts> = {}) =>
  writeNote({ attempt, work: tried, failure, repeats: null, diagnosis: null, ...more });

test("a note says what was tried, what broke and what to rerun", () => {
  expect(noteOn(2, work({ summary: "Added a pager." }), redRung).split("\n")).toEqual([
    "Attempt 2 failed. The test rung failed with exit status 1.",
    "Tried: Added a pager.",
    "Changed: a.ts",
    "What broke:",
    "expected 2, got 3",
    expect.stringMatching(/^Do differently: \w/),
    "Rerun: npm test",
  ]);
});

test("an agent that was cut off is remembered by its last actions", () => {
  const cutOff = work({ ending: { kind: "time-box" }, lastActions: ["Bash npm run dev"] });
  expect(noteOn(1, cutOff, { kind: "time-box" })).toContain("Last actions: Bash npm run dev");
});

test("last actions that are only the summary are not told twice", () => {
  const said = work({ summary: "Done.", lastActions: ["Done."] });
  const guard: Failure = { kind: "guard", hits: ["a.test.ts is deleted."], waivable: true };
  expect(noteOn(1, said, guard).match(/Done\./g)).toHaveLength(1);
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
        const note = noteOn(
          1,
          tried,
          { ...redRung, rung: name, excerpt, artifacts: files },
          { diagnosis: summary, repeats: 1 },
        );
        expect(note.length).toBeLessThanOrEqual(2000);
        expect(note).toMatch(/\nWhat broke:\nx[^]*\nRerun: npm test$/);
      },
    ),
    { seed: 1, numRuns: 60 },
  );
});

test("it prefers the narrowest command and a diagnosis, and names a screenshot and a trace", () => {
  const failure = {
    ...redRung,
    rerun: "npx vitest run a.test.ts",
    artifacts: ["/a.png", "/b.png", "/trace.zip"],
  };
  expect(noteOn(1, work(), failure, { diagnosis: "Round last." }).split("\n").slice(-4)).toEqual([
    "See: /a.png",
    "See: /trace.zip",
    "Do differently: Round last.",
    "Rerun: npx vitest run a.test.ts",
  ]);
});

test("a failure is a repeat if only its timings differ", () => {
  const failing = (excerpt: string) => ({ ...redRung, excerpt });
  const [signature = ""] = signaturesOf(failing("adds (12ms): expected 2, got 3"));
  expect(repeatOf(failing("adds (7ms): expected 2, got 3"), { [signature]: 4 })).toBe(4);
  expect(repeatOf(failing("adds (7ms): expected 2, got 5"), { [signature]: 4 })).toBeNull();
});

test("a reviewer's 1,500 characters arrive whole, and so does an excerpt beside a diagnosis", () => {
  const files = Array.from({ length: 9 }, (_, n) => `src/some/long/folder/file-${n}.ts`);
  const wordy = work({ summary: "word ".repeat(120), change: { commit: "c", files } });
  const reason = "r".repeat(1500);
  expect(noteOn(1, wordy, { kind: "review", reason })).toContain(reason);

  const excerpt = '  {\n-   "a":  1,\n+ \t"a": 1,  \n  }\n'.repeat(32).trimEnd();
  const note = noteOn(1, wordy, { ...redRung, excerpt }, { diagnosis: "d".repeat(500) });
  expect(note).toContain(`What broke:\n${excerpt}\n`);
});
