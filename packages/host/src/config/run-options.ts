import { READINGS } from "@pawl/plan";
import { z } from "zod";
import { configSchema } from "./schema.ts";
import { shipSchema } from "./service-keys.ts";
import { text } from "./values.ts";

/** A name that starts with a dash would reach the agent's program as an argument. */
const A_NAME = "a name of letters, digits and . _ : / @ [ ] , - that starts with a letter or digit";
export const plainName = z
  .string(A_NAME)
  .max(300, A_NAME)
  .regex(/^[a-z\d](?:[\w./@[\]-]|[:,](?!-))*$/i, A_NAME);

/** Git keeps a ref in a file of that name. */
const A_REF = "a git name of at most 200 characters";
export const refName = text(A_REF).max(200, A_REF);

/** What another service may choose for a run. No command is among it, and no way to loosen a safeguard. */
export const runOptionsSchema = configSchema
  .pick({
    maxIterations: true,
    attempts: true,
    onFailure: true,
    timeBox: true,
    idleTimeout: true,
    parallel: true,
    verifySlots: true,
    keepGoing: true,
    maxCost: true,
    maxTokens: true,
    maxDuration: true,
    notes: true,
    allowRed: true,
    ratchet: true,
    syncEvery: true,
    batch: true,
    batchContext: true,
    maximize: true,
    minGain: true,
    push: true,
    pr: true,
    queue: true,
  })
  .extend({
    base: refName.describe(
      "What the run branch is cut from. Default: the remote's default branch.",
    ),
    branch: refName.describe("The run branch. Default: one is made up."),
    agent: plainName,
    model: z.union(
      [plainName, z.array(plainName).min(1).max(20)],
      "a model's name or a list of them",
    ),
    fallback: z.array(plainName, "a list of agents").max(20),
    review: z.union([z.boolean(), plainName], 'true, false or "NAME[:MODEL]"'),
    judge: z.union([z.boolean(), plainName], 'true, false or "NAME[:MODEL]"'),
    sample: z
      .int()
      .min(1)
      .describe(
        "Run this many tasks from all over the plan, and forecast the rest. It is not kept.",
      ),
    readAs: z
      .string()
      .regex(
        new RegExp(`^(?:${READINGS.join("|")}|list:.+)$`),
        `${READINGS.join(", ")} or list:KEY`,
      )
      .describe("How to read a plan that leaves a doubt."),
    only: z.array(z.string()).min(1).describe("Run only these tasks. It is not kept."),
    // A label may set a forge's automation off, so labels too come only from the files.
    ship: z
      .union(
        [
          z.boolean(),
          shipSchema.pick({ by: true, maxFiles: true, maxOpen: true, rounds: true }).extend({
            draft: z.literal(true).optional().describe("Open them as drafts."),
          }),
        ],
        'true, false or an object with only by, maxFiles, maxOpen, rounds and "draft": true',
      )
      .describe(
        "Send landed tasks out as small pull requests. The rest of `ship` is the project's.",
      ),
    remote: z.literal(true, "true: a run cannot be brought onto the server from outside"),
    sandbox: z.literal(true, "true: the sandbox cannot be switched off from outside"),
    guard: z.literal("reject", '"reject": the guard cannot be loosened from outside'),
  })
  .partial();

export type RunOptions = z.infer<typeof runOptionsSchema>;
