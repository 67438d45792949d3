import { z } from "zod";
import { commitKeys } from "./commit-keys.ts";
import { command, count, flag } from "./values.ts";

const A_GAIN = "a number that is 0 or more";

/** The other ways to work than a fresh session for each task of a plan, and how the work is committed. */
export const strategyKeys = {
  onFailure: z.enum(["fresh", "continue"], '"fresh" or "continue"').meta({
    description:
      "With `continue`, a failed attempt's files get one more session before a fresh start.",
    default: "fresh",
  }),
  codemod: command.describe(
    "A command that is tried on each task before any agent. It takes the placeholders of `pawl plan --each`.",
  ),
  batch: count(1).meta({
    description: "How many tasks in a row one agent session may take.",
    default: 1,
  }),
  batchContext: count(1).meta({
    description: "A session whose context has grown past this many tokens takes no further task.",
    default: 100_000,
  }),
  metric: command.describe(
    "In a goal run, a command whose last line is a number that each change must improve.",
  ),
  maximize: flag.describe("A higher metric is better. Default: a lower one."),
  minGain: z
    .number(A_GAIN)
    .min(0, A_GAIN)
    .describe("By how much a change must improve the metric. Default: by anything."),
  ...commitKeys,
};
