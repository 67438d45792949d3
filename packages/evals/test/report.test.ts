import { expect, test } from "vitest";
import type { TrialRecord } from "../src/record.ts";
import { findings } from "../src/report/findings.ts";
import { html } from "../src/report/html.ts";
import { markdown } from "../src/report/markdown.ts";
import { reportOf } from "../src/report/report.ts";
import { differenceOf, spreadOf } from "../src/report/statistics.ts";
import { summaryTable } from "../src/report/tables.ts";
import type { Strategy } from "../src/trial/strategy.ts";

function trial(
  strategy: Strategy,
  passed: number,
  {
    costUsd = 1 as number | null,
    total = 48,
    brokeOff = false,
    model = null as string | null,
  } = {},
): TrialRecord {
  return {
    strategy,
    model,
    trial: 1,
    id: "",
    batch: null,
    agent: "claude",
    warnings: [],
    ms: 1000,
    usage: { inputTokens: 1, cachedTokens: null, outputTokens: 2, costUsd, costEstimated: false },
    commit: "",
    isComplete: true,
    graded: { digest: "", grades: [{ grader: "g", passed, total, brokeOff, problem: null }] },
  };
}

function report(...entries: TrialRecord[]) {
  const variants = [...new Map(entries.map((each) => [each.strategy, each])).values()];
  const asked = entries.length;
  return reportOf({ suite: "s", variants, asked, entries, planning: [], isCommand: false });
}

function verdict(loop: number[], oneshot: number[]) {
  const entries = [
    ...loop.map((n) => trial("loop", n)),
    ...oneshot.map((n) => trial("oneshot", n)),
  ];
  return findings(report(...entries))[0]?.statements[0];
}

test("the margin is that of Welch's interval", () => {
  // Equal spreads of 1 over three trials each: 4 degrees of freedom, for which t is 2.7764.
  expect(differenceOf(spreadOf([4, 5, 6])!, spreadOf([1, 2, 3])!)).toEqual({
    kind: "clear",
    by: 3,
    margin: expect.closeTo(2.7764 * Math.sqrt(2 / 3), 3),
  });
});

test("a difference is called what the trials can show it to be", () => {
  expect(verdict([41, 44, 38], [40, 36, 41])).toMatch(
    /2 higher on average, which is within the noise/,
  );
  expect(verdict([30, 31, 32], [45, 46, 47])).toMatch(
    /15 lower on average, which is beyond the noise/,
  );
  expect(verdict([48], [1, 2])).toContain("any difference may be noise");
  expect(verdict([48, 48], [47, 47])).toContain("the noise is unknown");
});

test("equal fractions have no spread", () => {
  expect(spreadOf([0.1, 0.1, 0.1])).toEqual({ n: 3, mean: 0.1, deviation: 0 });
});

test("cost per passed test is all cost over all passes, and one unknown cost makes it unknown", () => {
  const [, ...rows] = summaryTable(
    report(
      trial("loop", 10, { costUsd: 3 }),
      trial("loop", 0, { costUsd: 1 }),
      trial("batch", 10),
      trial("batch", 10, { costUsd: null }),
      trial("oneshot", 0),
    ),
  );
  expect(rows.map((row) => row.slice(-2))).toEqual([
    ["$2.00 ± $1.41", "$0.40"],
    ["unknown", "unknown"],
    ["$1.00", "none passed"],
  ]);
});

test("a grader that broke off never gives full marks", () => {
  const short = trial("loop", 5, { total: 5, brokeOff: true });
  expect(report(short).results).toMatchObject([{ passed: 5, total: 6 }]);
  expect(report(short, trial("batch", 40)).results).toMatchObject([{ total: 48 }, { total: 48 }]);
});

test("names are escaped in both documents", () => {
  const odd = { ...report(trial("loop", 1, { model: "<img src=x>|" })), suite: "<img>" };
  expect(html(odd)).not.toContain("<img");
  expect(markdown(odd)).toContain(String.raw`| loop (\<img src=x\>\|) | 1 |`);
});
