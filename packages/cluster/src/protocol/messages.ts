import type { AgentResult, CommandFacts, Progress, SetupFailure } from "@pawl/engine/ports";
import { z } from "zod";
import type { LfsObject } from "../transport/lfs.ts";

// The messages that a worker may send. The server accepts nothing else from it.

const text = z.string();
const amount = z.number().nonnegative();
const objectId = text.regex(/^([0-9a-f]{40}|[0-9a-f]{64})$/);
const kinds = <const Kinds extends readonly string[]>(
  ...kind: Kinds
): z.ZodObject<{ kind: z.ZodLiteral<Kinds[number]> }> => z.object({ kind: z.literal(kind) });

const usage = z.object({
  inputTokens: amount.nullable(),
  cachedTokens: amount.nullable(),
  outputTokens: amount.nullable(),
  costUsd: amount.nullable(),
});

const agentResult = z.object({
  ending: z.discriminatedUnion("kind", [
    kinds("finished", "time-box", "idle", "interrupted", "budget"),
    kinds("failed", "missing", "sign-in", "cannot-pay", "no-model", "outage").extend({
      reason: text,
    }),
    kinds("rate-limit").extend({ reason: text, until: amount.max(8e15).nullable() }),
  ]),
  message: text,
  usage,
  refusals: z
    .array(
      z.object({
        tool: text,
        detail: text,
        files: z.array(text),
        halfWritten: z.array(text).optional(),
      }),
    )
    .optional(),
}) satisfies z.ZodType<AgentResult>;

const diagnostic = z.object({
  file: text.nullable(),
  line: z.number().nullable(),
  rule: text.nullable(),
  message: text,
});

const cause = diagnostic.extend({ isTest: z.boolean(), steady: text.optional() });

const processEnding = z.discriminatedUnion("kind", [
  kinds("exited").extend({ code: z.int() }),
  kinds("signalled").extend({ signal: text }),
  kinds("timed-out", "idle", "aborted"),
  kinds("not-started").extend({ reason: text }),
]);

const redPart = z.object({
  ending: processEnding,
  excerpt: text,
  failures: z.array(cause),
  otherLines: z.array(text),
  counted: amount.nullable(),
});

const facts = z.object({
  ending: processEnding,
  durationMs: amount,
  excerpt: text,
  lastLine: text.optional(),
  diagnostics: z.array(diagnostic),
  causes: z.array(cause),
  isNarrowed: z.boolean(),
  tests: amount.nullable(),
  rerun: text.nullable(),
  missing: kinds("program", "browser").extend({ name: text }).nullable(),
  /** Relative to the job's folder. */
  artifacts: z.array(text),
  isUnfinished: z.boolean().optional(),
  parts: z.array(z.object({ command: text, red: redPart.nullable() })).optional(),
}) satisfies z.ZodType<CommandFacts>;

const setupFailure = kinds("setup-failed").extend({
  command: text,
  facts,
}) satisfies z.ZodType<SetupFailure>;

export const resultSchema = z.discriminatedUnion("kind", [
  kinds("worked").extend({
    ...agentResult.shape,
    /** The worker uploads the commit's objects before it sends this. */
    commit: objectId.nullable(),
    uncaptured: text.optional(),
    leaks: z
      .array(kinds("secret").extend({ file: text, inName: z.boolean(), what: text }))
      .optional(),
    ignored: z
      .array(
        // `kept` is relative to the job's folder.
        z.object({ file: text, rule: text, usedBy: text.optional(), kept: text.optional() }),
      )
      .optional(),
    isUntouched: z.boolean().optional(),
    lastActions: z.array(text),
    durationMs: amount,
    kept: z
      .object({
        id: text,
        contextTokens: amount.nullable(),
        total: usage,
        place: text,
        tasks: amount,
      })
      .nullish(),
    notResumed: text.optional(),
  }),
  kinds("checked").extend({
    tree: objectId,
    facts: z.array(
      facts.extend({
        run: text,
        tries: amount,
        edited: z.array(text),
        reused: z.boolean().optional(),
        setAside: z.enum(["as-on-base", "removed"]).optional(),
      }),
    ),
  }),
  kinds("consulted").extend(agentResult.shape),
  setupFailure,
  /** The worker was stopped in the middle of a ladder. */
  kinds("interrupted"),
  /** Something went wrong on the worker's machine, so the call could not be made. */
  kinds("fault").extend({ message: text, cure: text }),
]);

export type Result = z.infer<typeof resultSchema>;

export const rangeSchema = z.object({
  wanted: z.array(objectId).min(1),
  known: z.array(objectId).max(100),
  /** The id of an offered submodule. Without it, the range is in the project's own repository. */
  submodule: text.regex(/^[0-9a-f]{1,64}$/).optional(),
});

export const lfsObjectSchema = z.object({
  oid: text.regex(/^[0-9a-f]{64}$/),
  size: z.int().nonnegative(),
}) satisfies z.ZodType<LfsObject>;

const progress = z.discriminatedUnion("type", [
  z.object({ type: z.literal("setup.started"), command: text, reason: text.optional() }),
  z.object({ type: z.literal("turn.awaited"), what: text }),
  z.object({ type: z.literal("rung.started"), rung: text }),
  z.object({
    type: z.literal("rung.ended"),
    rung: text,
    passed: z.boolean(),
    durationMs: amount,
    measures: z.boolean().optional(),
  }),
  z.object({
    type: z.literal("agent.activity"),
    activity: z.discriminatedUnion("kind", [
      kinds("text").extend({ text }),
      kinds("tool").extend({ tool: text, detail: text }),
      kinds("usage").extend({ usage }),
    ]),
  }),
]) satisfies z.ZodType<Progress>;

export const mostProgress = 100;

/** The last things that have happened in a job, and how many there have been in all. */
export const recentSchema = z.object({ count: z.int(), last: z.array(progress).max(mostProgress) });

export interface Recent {
  count: number;
  last: Progress[];
}
