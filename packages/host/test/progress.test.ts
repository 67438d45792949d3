import type { RunStatus } from "@pawl/engine";
import { expect, test } from "vitest";
import { pullRequestText } from "../src/finishing/pull-request-text.ts";
import { newsOf } from "../src/news/news.ts";

const run = {
  id: "abc",
  state: "complete",
  plan: "prd.json",
  slices: [],
  usage: { inputTokens: null, costUsd: null },
  tasks: [
    { id: "T1", state: "committed", commit: null },
    { id: "T2", state: "committed", commit: "1234567" },
    { id: "T3", state: "skipped", commit: null },
  ].map((task) => ({ ...task, title: "A task", flags: [], evidence: "none" })),
} as unknown as RunStatus;

test("news tells skipped and ticked tasks from those that have landed", () => {
  expect(newsOf(run, 0).text).toContain(
    "2 of 3 tasks done (1 only ticked in the plan), 1 skipped.",
  );
});

test("so does a pull request", () => {
  expect(pullRequestText(run, [], false).body).toMatch(
    /^1 of 2 tasks .* Skipped: 1\. Only ticked in the plan, and not verified: 1 more\./,
  );
});
