import { expect, test } from "vitest";
import { afterEvent, afterProgress, type Activities } from "../src/format/activity.ts";
import { permanentLines } from "../src/format/event.ts";
import { frameLines } from "../src/format/frame.ts";
import { event, landed, noUsage, run, stamp, task, text } from "./samples.ts";

const status = run({
  usage: { ...noUsage, costUsd: 1 },
  tasks: [landed("T0"), task("T1", { state: "running" })],
});
const frame = (activities: Activities, size = { columns: 80, rows: 24 }, of = status) =>
  text(frameLines(of, activities, { startedAt: 0, now: 6000 }, size));

const busy = [
  { kind: "tool", tool: "Bash", detail: "npm\ntest" } as const,
  { kind: "usage", usage: { ...noUsage, outputTokens: 1500, costUsd: 0.5 } } as const,
].reduce(
  (activities, activity) =>
    afterProgress(activities, { ...stamp, type: "agent.activity", activity }),
  afterEvent(new Map(), event({ type: "attempt.started", attempt: 2 })),
);

test("the frame shows the work in flight and what has been spent", () => {
  expect(frame(busy).split("\n")).toEqual([
    "⠋ T1 (attempt 2) Title of T1",
    "  Bash npm test",
    "████████████░░░░░░░░░░░░ 1/2 · 6s · 1.5K tokens · $1.50",
  ]);
});

test("a task whose attempt has failed says what it is busy with", () => {
  const failed = run({ tasks: [task("T1", { state: "failed-note" })] });
  expect(frame(new Map(), undefined, failed)).toContain("  writing a note on the failure");
});

test("a finished call is not counted twice", () => {
  expect(frame(afterEvent(busy, event({ type: "attempt.worked" })))).toMatch(/6s · \$1\.00$/);
});

test("a pause that is to come stays in sight", () => {
  expect(frame(busy, undefined, { ...status, asked: "pause" })).toMatch(/ · pausing$/);
});

test("a tiny terminal keeps the figures", () => {
  expect(frame(busy, { columns: 30, rows: 1 })).toBe("1/2 · 6s · 1.5K tokens · $1.50");
});

test("the base is shown until a task starts", () => {
  const base = afterProgress(new Map(), {
    ...stamp,
    taskId: null,
    type: "rung.started",
    rung: "lint",
  });
  expect(frame(base, undefined, run({}))).toContain("Checking the base\n  ladder: lint");
  expect(frame(base), "once a task has landed").toContain("Checking the tip\n");
  expect(frame(afterEvent(base, event({ type: "attempt.started", attempt: 1 })))).not.toContain(
    "Checking",
  );
});

test.each([
  [{ type: "candidate.landed", commit: "abcdef012" }, "✓ T1 landed as abcdef0: Title of T1"],
  [
    { type: "note.written", note: "a\nb" },
    "✗ T1 failed. The next attempt gets this note:\n  | a\n  | b",
  ],
  [{ type: "attempt.worked", blocked: { message: "No key." } }, "! T1 is blocked: No key."],
  [{ type: "notice", level: "warning", message: "Mind." }, "warning: Mind."],
  [{ type: "candidate.built" }, ""],
])("%j leaves a lasting line", (fields, expected) => {
  expect(text(permanentLines(event(fields), () => status.tasks))).toBe(expected);
});
