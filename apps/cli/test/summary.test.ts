import { expect, test } from "vitest";
import { duration, spend } from "../src/format/amount.ts";
import { unmergedLines } from "../src/format/finished.ts";
import { flagsText } from "../src/format/flags.ts";
import { runListLines, statusLines } from "../src/format/status.ts";
import { summaryLines } from "../src/format/summary.ts";
import { landed, noUsage, run, task, text, undecided } from "./samples.ts";

const mixed = run({
  state: "stopped",
  reason: "sign-in",
  message: "The key was refused.",
  cure: "Sign in again.",
  iterations: 2,
  usage: { inputTokens: 1000, cachedTokens: 200, outputTokens: 300, costUsd: 0.421 },
  tasks: [
    landed("T1", { flags: [{ kind: "unverified", message: "No rung ran." }] }),
    undecided("T2"),
    task("T10"),
  ],
});

test("a merge names the tasks that it has left behind", () => {
  expect(text(unmergedLines(mixed))).toBe("Not landed yet, so not merged: T2, T10.");
  const settled = run({ tasks: [landed("T1"), task("T2", { state: "skipped" })] });
  expect(unmergedLines(settled)).toEqual([]);
});

test("the summary says what landed, what is blocked and why it stopped", () => {
  expect(text(summaryLines(mixed, 65_000))).toMatchInlineSnapshot(`
    "
    Stopped: the agent cannot sign in or pay.
    1 of 3 tasks done · 2 iterations · 1.5K tokens · $0.42 · 1m 05s

    Landed on pawl/prd:
      abcdef0  T1  Title of T1

    Proven by a check or a test that failed before: 0 of 1 landed task. Doubtful: 1.

    ! T1 is flagged unverified: No rung ran.

    ! T2 needs a decision: Title of T2
      Red or blue?

    The key was refused.
    Sign in again."
  `);
});

test("the status has a row for each task", () => {
  expect(text(statusLines(mixed))).toContain(
    [
      "  T1   committed  abcdef0  1 attempt  Title of T1",
      "  T2   blocked                        Title of T2",
      "  T10  pending                        Title of T10",
    ].join("\n"),
  );
});

test("the list of runs has a row for each run", () => {
  const now = Date.parse(mixed.updatedAt) + 5000;
  expect(text(runListLines([mixed], now))).toMatch(
    /\nr1 +stopped \(sign-in\) +1\/3 +5s ago +pawl\/prd +\/repo$/,
  );
});

test("a long list of landings is cut, but no flag is", () => {
  const tasks = [...mixed.tasks, ...Array.from({ length: 30 }, (_, n) => landed(`N${n}`))];
  const summary = text(summaryLines({ ...mixed, tasks }, 0));
  expect(summary).toContain("… and 11 more");
  expect(summary).toContain("T1 is flagged unverified");
});

test("unknown spend is not shown as zero", () => {
  expect(spend([noUsage])).toEqual([]);
  expect(spend([{ ...noUsage, outputTokens: 0, costUsd: 0.001 }])).toEqual(["0 tokens", "<$0.01"]);
});

test.each([
  [59_999, "59s"],
  [60_000, "1m 00s"],
  [3_720_000, "1h 02m"],
  [3 * 86_400_000, "3d"],
])("%d ms is %s", (ms, expected) => {
  expect(duration(ms)).toBe(expected);
});

test("kept flags read as they were typed", () => {
  const ladder = [{ name: "test", run: "npm test" }];
  expect(flagsText({ agentArgs: ["-x"], ladder, timeBox: "5m", keepGoing: false })).toBe(
    "--time-box 5m --no-keep-going --verify 'npm test' -- -x",
  );
});
