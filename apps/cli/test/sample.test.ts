import { expect, test } from "vitest";
import { sampleLines } from "../src/format/sample.ts";
import { text } from "./samples.ts";

const task = (landed: boolean, firstTime: boolean) => ({ landed, firstTime, costEstimated: false });
const report = {
  tasks: [task(true, true), task(true, true), task(true, false), task(false, false)],
  firstTime: { share: 0.5, low: 0.182, high: 0.818 },
  remaining: 96,
  parallel: 4,
  timeMs: { expected: 7_200_000, interval: { low: 3_600_000, high: 10_800_000 } },
  costUsd: { expected: 12, interval: { low: 0, high: 25.5 } },
};

test("a sample is told with its ranges", () => {
  expect(text(sampleLines(report)).split("\n")).toEqual([
    "2 of 4 sampled tasks landed first time, which is 50% (18% to 82%); 1 landed later, and 1 did not land.",
    "The remaining 96 tasks, 4 at a time, should take about 2h 00m (1h 00m to 3h 00m) and cost about $12.00 ($0.00 to $25.50).",
    "Ranges are 90% intervals, and hold if the rest are like the sample.",
  ]);
});

test("what a sample cannot tell is said", () => {
  const timeMs = { expected: 5000, interval: null };
  expect(text(sampleLines({ ...report, parallel: 1, timeMs, costUsd: null }))).toMatch(
    /96 tasks should take about 5s; the agent did not say what it cost\.\n.*too small/,
  );
  expect(text(sampleLines({ ...report, remaining: 0 }))).toMatch(/\nNo task is left to run\.$/);
  expect(text(sampleLines({ ...report, tasks: [], firstTime: null, timeMs: null }))).toContain(
    "no forecast",
  );
});
