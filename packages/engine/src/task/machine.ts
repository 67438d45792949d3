import { and, assertEvent, assign, setup } from "xstate";
import type { Persisted } from "../snapshot.ts";
import type { Candidate, Flag, TaskEvent, Work } from "./events.ts";
import { describeFailure, type Failure } from "./failure.ts";
import { readWork, type Reading } from "./work.ts";

export type TaskState =
  "pending" | "running" | "verifying" | "failed-note" | "committed" | "blocked" | "skipped";

export interface Blocked {
  kind: "needs-human" | "decision" | "exhausted";
  message: string;
}

export interface TaskContext {
  /** The latest attempt's number. It is never reused. */
  attempt: number;
  /** The attempts that count against the task. */
  charged: number;
  /** `charged` when the user last gave it a fresh allowance. */
  chargedBeforeRetry: number;
  start: string | null;
  /** The latest attempt's work, until that attempt has failed. */
  work: Work | null;
  candidate: Candidate | null;
  failure: Failure | null;
  /** A sentence and a note for each failed attempt. */
  failures: string[];
  notes: string[];
  /** The user's answers and hints. */
  advice: string[];
  blocked: Blocked | null;
  flags: Flag[];
  commit: string | null;
  skippedBy: "user" | "plan" | null;
}

export type TaskSnapshot = Persisted<typeof taskMachine>;

const fresh: TaskContext = {
  attempt: 0,
  charged: 0,
  chargedBeforeRetry: 0,
  start: null,
  work: null,
  candidate: null,
  failure: null,
  failures: [],
  notes: [],
  advice: [],
  blocked: null,
  flags: [],
  commit: null,
  skippedBy: null,
};

const { createMachine } = setup({
  types: { context: {} as TaskContext, events: {} as TaskEvent },
  guards: {
    /** A result of any other attempt is stale. */
    current: ({ context, event }) => "attempt" in event && event.attempt === context.attempt,
    reads: ({ context, event }, kind: Reading["kind"]) =>
      event.type === "attempt.worked" &&
      event.attempt === context.attempt &&
      readWork(event).kind === kind,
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
    fail: assign(({ context, event }) => {
      assertEvent(event, "candidate.failed");
      // A conflict is nobody's fault, so its attempt is given back.
      const refund = event.failure.kind === "conflict" ? 1 : 0;
      return { failure: event.failure, charged: context.charged - refund };
    }),
    keepNote: assign(({ context, event }) => {
      assertEvent(event, "note.written");
      const failure = context.failure ? [describeFailure(context.failure)] : [];
      return {
        notes: [...context.notes, event.note],
        failures: [...context.failures, ...failure],
        work: null,
        failure: null,
      };
    }),
    exhaust: assign(({ context }) => {
      const count = context.charged - context.chargedBeforeRetry;
      const attempts = count === 1 ? "its one attempt" : `all ${count} attempts`;
      const message = `Used up ${attempts}. ${context.failures.at(-1) ?? ""}`.trim();
      return { blocked: { kind: "exhausted", message } satisfies Blocked };
    }),
    renew: assign(({ context, event }) => {
      const advice = event.type === "task.retried" ? event.advice : null;
      return {
        chargedBeforeRetry: context.charged,
        advice: advice === null ? context.advice : [...context.advice, advice],
        skippedBy: null,
      };
    }),
    discard: assign(({ context }) => ({
      charged: context.charged - (context.work ? 1 : 0),
      work: null,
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
const withdraw = { "change.withdrawn": "#task.pending" } as const;

/** No `invoke` and no `after`: what a state owes is derived from it, in `effect.ts`. */
export const taskMachine = createMachine({
  id: "task",
  initial: "pending",
  context: fresh,
  states: {
    pending: {
      on: {
        "attempt.started": {
          guard: ({ context, event }) => event.attempt > context.attempt,
          target: "running",
          actions: assign(({ event }) => ({
            attempt: event.attempt,
            start: event.start,
            work: null,
          })),
        },
        "change.resubmitted": {
          guard: ({ context }) => context.work !== null,
          target: "verifying",
        },
        "change.discarded": { guard: ({ context }) => context.work !== null, actions: "discard" },
        "task.retried": { actions: "renew" },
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
            "candidate.passed": {
              guard: "current",
              target: "landing",
              actions: assign(({ event }) => ({ flags: event.flags })),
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
