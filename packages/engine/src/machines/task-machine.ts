import { and, assign } from "xstate";
import type { Persisted } from "./snapshot.ts";
import { freshContext } from "./task-context.ts";
import { mostConflicts, taskRules } from "./task-rules.ts";

export type TaskState =
  | "pending"
  | "running"
  | "verifying"
  | "failed-note"
  | "committed"
  | "blocked"
  | "skipped";

export type TrainStep =
  | "queued"
  | "checking"
  | "reviewing"
  | "judging"
  | "green"
  | "red"
  | "landing";

export type TaskSnapshot = Persisted<typeof taskMachine>;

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
/** A review is of the change, so it goes on while the candidate is restacked. */
const approveMeanwhile = { "change.approved": { guard: "current", actions: "approve" } } as const;
/** A person's change needs no turn, and no answer. */
const handIn = {
  "attempt.started": {
    guard: and(["isNext", "byHand"]),
    target: "#task.running",
    actions: "start",
  },
} as const;
const undo = {
  "task.undone": [
    { guard: and(["newUndo", "skips"]), target: "#task.skipped", actions: "undo" },
    { guard: "newUndo", target: "#task.pending", actions: "undo" },
  ],
} as const;

const untilAttempt = {
  "task.retried": { target: "#task.pending", actions: ["renew", "reseed", "forgetWork"] },
  ...discard,
  ...accept,
  ...foundDone,
  ...skip,
} as const;
const untilLanding = { ...fail, ...withdraw, ...discard, ...skip } as const;

/** No `invoke` and no `after`: what a state owes is derived from it, in `effect.ts`. */
export const taskMachine = taskRules.createMachine({
  id: "task",
  initial: "pending",
  context: freshContext,
  on: {
    "mark.removed": {
      guard: ({ context }) => context.hasStaleMark === true,
      actions: assign({ hasStaleMark: false }),
    },
  },
  states: {
    pending: {
      on: {
        "attempt.started": { guard: "isNext", target: "running", actions: "start" },
        "change.resubmitted": {
          guard: ({ context }) => context.work !== null,
          target: "verifying",
        },
        "probe.started": {
          target: "probing",
          actions: assign(({ event }) => ({ probedOn: event.start })),
        },
        ...undo,
        ...untilAttempt,
      },
    },
    probing: {
      tags: "busy",
      on: {
        "task.probed": {
          target: "pending",
          actions: assign(({ event }) => ({ failedBefore: event.failedBefore })),
        },
        "probe.dropped": "pending",
        ...handIn,
        ...untilAttempt,
      },
    },
    running: {
      tags: "busy",
      on: {
        "attempt.placed": {
          guard: and(["current", "movedWorker"]),
          actions: assign(({ event }) => ({ worker: event.worker })),
        },
        "attempt.worked": [
          { guard: { type: "reads", params: "verify" }, target: "verifying", actions: "charge" },
          { guard: { type: "reads", params: "failed" }, target: "failed-note", actions: "charge" },
          {
            guard: { type: "reads", params: "blocked" },
            target: "blocked",
            actions: ["charge", "keepSeed"],
          },
          { guard: "current", target: "pending", actions: "keepSeed" },
        ],
        ...discard,
        ...skip,
      },
    },
    verifying: {
      tags: "busy",
      initial: "queued",
      exit: assign(({ context }) => ({
        candidate: null,
        red: null,
        behind: null,
        triedOn: context.candidate?.parents[0] ?? null,
      })),
      states: {
        queued: {
          entry: assign({ candidate: null, red: null }),
          on: {
            "candidate.built": {
              guard: "current",
              target: "checking",
              actions: assign(({ event }) => ({ candidate: event.candidate, behind: null })),
            },
            "candidate.deferred": {
              guard: "current",
              actions: assign(({ event }) => ({ behind: event.behind })),
            },
            ...approveMeanwhile,
            ...untilLanding,
            ...foundDone,
          },
        },
        checking: {
          on: {
            "candidate.checked": [
              {
                guard: and(["current", "currentCandidate", "unreviewed"]),
                target: "reviewing",
                actions: "keepChecks",
              },
              {
                guard: and(["current", "currentCandidate"]),
                target: "checked",
                actions: "keepChecks",
              },
            ],
            ...approveMeanwhile,
            ...outdate,
            ...untilLanding,
          },
        },
        reviewing: {
          on: {
            "change.approved": { guard: "current", target: "checked", actions: "approve" },
            ...outdate,
            ...untilLanding,
          },
        },
        checked: {
          on: {
            "candidate.passed": { guard: "current", target: "landing", actions: "pass" },
            "candidate.doubted": {
              guard: "current",
              target: "judging",
              actions: assign(({ event: { about, doubts } }) => ({ hearing: { about, doubts } })),
            },
            ...outdate,
            ...untilLanding,
          },
        },
        judging: {
          on: {
            "change.judged": {
              guard: "current",
              target: "checked",
              actions: assign(({ context: { hearing }, event: { ruling } }) => ({
                hearing: hearing && { ...hearing, ruling },
              })),
            },
            ...outdate,
            ...untilLanding,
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
      tags: "busy",
      on: {
        "note.written": [
          {
            guard: { type: "handedFrom", params: "blocked" },
            target: "blocked",
            actions: ["keepNote", "asBeforeHand"],
          },
          {
            guard: { type: "handedFrom", params: "skipped" },
            target: "skipped",
            actions: ["keepNote", "asBeforeHand"],
          },
          {
            guard: { type: "handedFrom", params: "pending" },
            target: "pending",
            actions: "keepNote",
          },
          {
            guard: and(["current", "usedUp", "givesUp"]),
            target: "skipped",
            actions: ["keepNote", "giveUpOnGoal"],
          },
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
          {
            guard: and(["current", "alwaysConflicts"]),
            target: "blocked",
            actions: ["keepNote", "giveUpOnConflicts"],
          },
          { guard: "current", target: "pending", actions: "keepNote" },
        ],
      },
    },
    blocked: {
      // The agent said that this work is not finished, so it must never be resubmitted.
      exit: assign({ blocked: null, work: null }),
      on: {
        "allowance.raised": {
          guard: ({ context, event }) =>
            context.blocked?.kind === "exhausted" &&
            context.conflicts < mostConflicts &&
            context.charged - context.chargedBeforeRetry < event.allowance,
          target: "pending",
        },
        "task.retried": { target: "pending", actions: ["renew", "reseed"] },
        ...handIn,
        ...accept,
        ...foundDone,
        ...skip,
      },
    },
    skipped: {
      on: {
        "task.retried": { target: "pending", actions: ["renew", "reseed"] },
        ...handIn,
        // A person has reverted the commit that undid it.
        "task.found-done": {
          guard: ({ context, event }) => context.skippedBy === "undo" && event.commit !== null,
          target: "committed",
          actions: ["renew", "commit"],
        },
        "task.restored": {
          guard: ({ context }) => context.skippedBy === "plan",
          target: "pending",
          actions: "renew",
        },
      },
    },
    committed: {
      on: {
        ...undo,
        // A task that is only ticked in the plan can still be checked.
        "attempt.started": {
          guard: and(["isNext", "byHand", ({ context }) => context.commit === null]),
          target: "running",
          actions: "start",
        },
        // Only a mark in the plan is taken back this way. What has landed takes a revert.
        "task.restored": {
          guard: ({ context }) => context.commit === null,
          target: "pending",
          actions: ["renew", "forgetWork"],
        },
      },
    },
  },
});

/** The state that users see. To them, a task is pending until its attempt starts. */
export function taskState({ value }: TaskSnapshot): TaskState {
  if (value === "probing") return "pending";
  return typeof value === "string" ? value : "verifying";
}

/** Whether the task has an effect to finish before it can rest. */
export function isBusy(state: TaskSnapshot["value"] | TaskState): boolean {
  const node = taskMachine.states[typeof state === "string" ? state : "verifying"];
  return node?.tags.includes("busy") ?? false;
}

/** How far a task that is being verified has come. */
export function trainStep({ value, context }: TaskSnapshot): TrainStep | undefined {
  const step = typeof value === "string" ? undefined : value.verifying;
  if (step !== "checked") return step;
  return context.red ? "red" : "green";
}
