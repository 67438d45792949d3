import { and, assertEvent, assign, setup } from "xstate";
import type { Persisted } from "../snapshot.ts";
import { freshContext, type Blocked, type TaskContext } from "./context.ts";
import type { TaskEvent } from "./events.ts";
import { describeFailure, evidenceOf, repeatOf, signaturesOf } from "./failure.ts";
import { readWork, type Reading } from "./work.ts";

export type TaskState =
  "pending" | "running" | "verifying" | "failed-note" | "committed" | "blocked" | "skipped";

export type TaskSnapshot = Persisted<typeof taskMachine>;

const { createMachine } = setup({
  types: { context: {} as TaskContext, events: {} as TaskEvent },
  guards: {
    /** A result of any other attempt is stale. */
    current: ({ context, event }) => "attempt" in event && event.attempt === context.attempt,
    reads: ({ context, event }, kind: Reading["kind"]) =>
      event.type === "attempt.worked" &&
      event.attempt === context.attempt &&
      readWork(event).kind === kind,
    hitAgain: ({ context: { failure, failedAs } }) =>
      failure?.kind === "guard" && repeatOf(failure, failedAs) !== null,
    unreviewed: ({ context, event }) =>
      event.type === "candidate.passed" && event.review && !context.approved,
    acceptable: ({ context }) => context.rejected !== null,
    usedUp: ({ context, event }) =>
      event.type === "note.written" &&
      context.charged - context.chargedBeforeRetry >= event.allowance,
  },
  actions: {
    charge: assign(({ context, event }) => {
      assertEvent(event, "attempt.worked");
      const { ending, change, tag, summary, learned, lastActions } = event;
      const reading = readWork(event);
      return {
        charged: context.charged + 1,
        work: { ending, change, tag, summary, learned, lastActions },
        failure: reading.kind === "failed" ? reading.failure : null,
        blocked: reading.kind === "blocked" ? reading.blocked : null,
      };
    }),
    pass: assign(({ event }) => {
      assertEvent(event, "candidate.passed");
      return { flags: event.flags, checks: event.checks, skipped: event.skipped };
    }),
    fail: assign(({ context, event }) => {
      assertEvent(event, "candidate.failed");
      // A conflict is nobody's fault, so its attempt is given back.
      const refund = event.failure.kind === "conflict" ? 1 : 0;
      return { failure: event.failure, charged: context.charged - refund };
    }),
    keepNote: assign(({ context, event }) => {
      assertEvent(event, "note.written");
      const { failure, attempt } = context;
      const ways = failure ? signaturesOf(failure) : [];
      return {
        notes: [...context.notes, event.note],
        failures: [...context.failures, ...(failure ? [describeFailure(failure)] : [])],
        failedAs: { ...context.failedAs, ...Object.fromEntries(ways.map((way) => [way, attempt])) },
        rejected: failure?.kind === "guard" && failure.waivable ? context.work : null,
        work: null,
        failure: null,
      };
    }),
    askAboutGuard: assign(({ context: { failure } }) => {
      const hits = failure ? evidenceOf(failure).lines.split("\n").slice(0, 3).join(" ") : "";
      const way =
        failure?.kind === "guard" && failure.waivable
          ? " If that is what the task needs, retry it with --accept, which takes the kept change."
          : "";
      return {
        blocked: {
          kind: "needs-human",
          message: `The guard rejected the same thing twice. ${hits}${way}`,
        } satisfies Blocked,
      };
    }),
    accept: assign(({ context }) => ({ work: context.rejected, accepted: true })),
    exhaust: assign(({ context }) => {
      const count = context.charged - context.chargedBeforeRetry;
      const attempts = count === 1 ? "its one attempt" : `all ${count} attempts`;
      const message = `Used up ${attempts}. ${context.failures.at(-1) ?? ""}`.trim();
      return { blocked: { kind: "exhausted", message } satisfies Blocked };
    }),
    renew: assign(({ context, event }) => {
      const advice = "advice" in event ? event.advice : null;
      return {
        chargedBeforeRetry: context.charged,
        advice: advice === null ? context.advice : [...context.advice, advice],
        skippedBy: null,
        rejected: null,
      };
    }),
    discard: assign(({ context }) => ({
      charged: context.charged - (context.work ? 1 : 0),
      work: null,
      rejected: null,
      failedBefore: null,
    })),
    skip: assign(({ event }) => {
      assertEvent(event, "task.skipped");
      return { skippedBy: event.by, work: null, failure: null };
    }),
    commit: assign(({ event }) => {
      assertEvent(event, ["task.found-done", "candidate.landed"]);
      return { commit: event.commit };
    }),
  },
});

const skip = { "task.skipped": { target: "#task.skipped", actions: "skip" } } as const;
const foundDone = { "task.found-done": { target: "#task.committed", actions: "commit" } } as const;
const fail = {
  "candidate.failed": { guard: "current", target: "#task.failed-note", actions: "fail" },
} as const;
const outdate = { "candidate.outdated": { guard: "current", target: "queued" } } as const;
const discard = { "change.discarded": { target: "#task.pending", actions: "discard" } } as const;
const accept = {
  "change.accepted": { guard: "acceptable", target: "#task.pending", actions: ["accept", "renew"] },
} as const;
const withdraw = { "change.withdrawn": "#task.pending" } as const;

/** No `invoke` and no `after`: what a state owes is derived from it, in `effect.ts`. */
export const taskMachine = createMachine({
  id: "task",
  initial: "pending",
  context: freshContext,
  states: {
    pending: {
      on: {
        "attempt.started": {
          guard: ({ context, event }) => event.attempt > context.attempt,
          target: "running",
          actions: assign(({ event }) => ({
            attempt: event.attempt,
            start: event.start,
            agent: event.agent,
            work: null,
            rejected: null,
            accepted: false,
            approved: false,
          })),
        },
        "change.resubmitted": {
          guard: ({ context }) => context.work !== null,
          target: "verifying",
        },
        "change.discarded": { actions: "discard" },
        "task.probed": { actions: assign(({ event }) => ({ failedBefore: event.failedBefore })) },
        "task.retried": { actions: ["renew", assign({ work: null })] },
        ...accept,
        ...foundDone,
        ...skip,
      },
    },
    running: {
      on: {
        "attempt.worked": [
          { guard: { type: "reads", params: "verify" }, target: "verifying", actions: "charge" },
          { guard: { type: "reads", params: "failed" }, target: "failed-note", actions: "charge" },
          { guard: { type: "reads", params: "blocked" }, target: "blocked", actions: "charge" },
          { guard: "current", target: "pending" },
        ],
        ...discard,
        ...skip,
      },
    },
    verifying: {
      initial: "queued",
      exit: assign({ candidate: null }),
      states: {
        queued: {
          on: {
            "candidate.built": {
              guard: "current",
              target: "checking",
              actions: assign(({ event }) => ({ candidate: event.candidate })),
            },
            ...fail,
            ...withdraw,
            ...discard,
            ...foundDone,
            ...skip,
          },
        },
        checking: {
          on: {
            "candidate.passed": [
              { guard: and(["current", "unreviewed"]), target: "reviewing", actions: "pass" },
              { guard: "current", target: "landing", actions: "pass" },
            ],
            ...fail,
            ...outdate,
            ...withdraw,
            ...discard,
            ...skip,
          },
        },
        reviewing: {
          on: {
            "change.approved": {
              guard: "current",
              target: "landing",
              actions: assign({ approved: true }),
            },
            ...fail,
            ...outdate,
            ...withdraw,
            ...discard,
            ...skip,
          },
        },
        // The branch may have moved already, so only git's answer leads out of here.
        landing: {
          on: {
            "candidate.landed": { guard: "current", target: "#task.committed", actions: "commit" },
            ...outdate,
          },
        },
      },
    },
    "failed-note": {
      on: {
        "note.written": [
          {
            guard: and(["current", "hitAgain"]),
            target: "blocked",
            actions: ["askAboutGuard", "keepNote"],
          },
          {
            guard: and(["current", "usedUp"]),
            target: "blocked",
            actions: ["keepNote", "exhaust"],
          },
          { guard: "current", target: "pending", actions: "keepNote" },
        ],
      },
    },
    blocked: {
      // The agent disowned this work, so no way back to `pending` may resubmit it.
      exit: assign({ blocked: null, work: null }),
      on: {
        "allowance.raised": {
          guard: ({ context, event }) =>
            context.blocked?.kind === "exhausted" &&
            context.charged - context.chargedBeforeRetry < event.allowance,
          target: "pending",
        },
        "task.retried": { target: "pending", actions: "renew" },
        ...accept,
        ...foundDone,
        ...skip,
      },
    },
    skipped: {
      on: {
        "task.retried": { target: "pending", actions: "renew" },
        "task.restored": {
          guard: ({ context }) => context.skippedBy === "plan",
          target: "pending",
          actions: "renew",
        },
      },
    },
    committed: {
      on: {
        // Only a mark in the plan can be taken back. What has landed stays landed.
        "task.restored": {
          guard: ({ context }) => context.commit === null,
          target: "pending",
          actions: ["renew", assign({ work: null })],
        },
      },
    },
  },
});

export function taskState({ value }: TaskSnapshot): TaskState {
  return typeof value === "string" ? value : "verifying";
}
