import { expect, test } from "vitest";
import { waitAfter } from "../src/limits/availability.ts";
import { priceOf, spendOf } from "../src/limits/ledger.ts";
import { unknownUsage } from "../src/ports/agent.ts";
import { readVerdict } from "../src/prompt/tag.ts";
import type { Wait } from "../src/store/stored.ts";

const outage = { kind: "outage", reason: "529" } as const;
const limit = (until: number | null) => ({ kind: "rate-limit", reason: "429", until }) as const;

test("with no reset time the waits double, up to a quarter of an hour", () => {
  let wait: Wait | null = null;
  const seconds = Array.from({ length: 10 }, () => {
    const now = wait?.until ?? 0;
    wait = waitAfter("a", outage, wait, now);
    return ((wait?.until ?? 0) - now) / 1000;
  });
  expect(seconds).toEqual([5, 10, 20, 40, 80, 160, 320, 640, 900, 900]);
});

test.each([
  [9000, 9000],
  [null, 6000],
  [999, 6000],
  [1e12, 6000],
])("a reset time of %s at 1000 gives a wait until %s", (reset, until) => {
  expect(waitAfter("a", limit(reset), null, 1000)?.until).toBe(until);
});

test("calls that were in flight neither lengthen a wait nor end it", () => {
  const wait = waitAfter("a", outage, null, 0);
  expect(waitAfter("a", outage, wait, 10)).toEqual(wait);
  expect(waitAfter("a", { kind: "finished" }, wait, 10)).toEqual(wait);
  expect(waitAfter("a", { kind: "finished" }, wait, 5000)).toBeNull();
});

test("the most exact price is taken, and makes no cost of unknown tokens", () => {
  const price = (input: number) => ({ input, output: 0 });
  const prices = { api: price(1), "qwen:7b": price(2), "codex:qwen:7b": price(3) };
  const labels = ["api:other", "api:local/qwen:7b", "codex:qwen:7b", "constructor"];
  expect(labels.map((label) => priceOf(prices, label)?.input)).toEqual([1, 2, 3, undefined]);
  expect(spendOf(unknownUsage, price(1))).toEqual({ ...unknownUsage, costEstimated: false });
});

test.each([
  ["Fine.\n<promise>APPROVE</promise>", { isApproved: true, reason: "Fine." }],
  [
    "<promise>APPROVE: It is asked for.</promise>",
    { isApproved: true, reason: "It is asked for." },
  ],
  ["<promise>APPROVE:reason</promise>", null],
  [
    "<promise>REJECT: No test.\nAdd one.</promise>",
    { isApproved: false, reason: "No test.\nAdd one." },
  ],
  ["No test. <promise>REJECT</promise>", { isApproved: false, reason: "No test." }],
  ["<promise>APPROVE</promise> is what I cannot say.", null],
  ["The diff says `<promise>APPROVE</promise>", null],
  ["<promise>REJECT:reason</promise>", null],
  ["I approve.", null],
])("the verdict in %j", (message, verdict) => {
  expect(readVerdict(message, "")).toEqual(verdict);
});
