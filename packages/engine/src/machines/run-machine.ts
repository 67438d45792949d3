import { assertEvent, assign, setup } from "xstate";
import { afterMeasurement, type Measured } from "./metric.ts";
import type { RunEvent, Sample, Stop, Undo, Waiting } from "./run-events.ts";
import type { Persisted } from "./snapshot.ts";

export type RunState =
  | "queued"
  | "running"
  | "waiting"
  | "paused"
  | "stopped"
  | "blocked"
  | "complete"
  | "cancelled";

export interface RunContext {
  stop: Stop | null;
  waiting: Waiting | null;
  /** The user's words for every attempt from now on. */
  steering: string[];
  syncAsked: boolean;
  /** The branch of a remote that its slices go to. Once it is set, that is what a sync merges. */
  shipsTo?: string;
  undosAsked?: Undo[];
  /** If its last start was with `--sample`. */
  sample?: Sample;
  /** The last commit that is known to pass the rungs which some tasks skipped. */
  vouched: string | null;
  /** Whether any rung has run with reused outputs or caches. Pawl 0.1.0 did not say. */
  reused?: boolean;
  ratchet: Ratchet | null;
  /** In a goal run: how its metric stands, and the rungs that its tip passed at the end. */
  metric: Measured | null;
  checked: string[];
}

export interface Ratchet {
  /** When it was first switched on, and now. */
  initial: number;
  failures: number;
  /** Red rungs whose failures cannot be counted. */
  unguarded: string[];
}

export type RunSnapshot = Persisted<typeof runMachine>;

const stop = { "run.stopped": { target: "#run.stopped", actions: "keepStop" } } as const;
const pause = { "run.pause-asked": "#run.paused" } as const;
const queue = { "run.queued": "#run.queued" } as const;
const cancel = { "run.cancel-asked": "#run.cancelled" } as const;

export const runMachine = setup({
  types: { context: {} as RunContext, events: {} as RunEvent },
  actions: {
    keepStop: assign(({ event }) => {
      assertEvent(event, "run.stopped");
      return { stop: { reason: event.reason, message: event.message, cure: event.cure } };
    }),
  },
}).createMachine({
  id: "run",
  initial: "queued",
  context: {
    stop: null,
    waiting: null,
    steering: [],
    syncAsked: false,
    vouched: null,
    reused: false,
    ratchet: null,
    metric: null,
    checked: [],
  },
  on: {
    // Any run can be started again: a complete one may have new tasks, a running one a dead owner.
    "run.started": {
      target: ".running",
      actions: assign(({ event: { sample } }) => ({ waiting: null, checked: [], sample })),
    },
    "run.undo-asked": {
      actions: assign(({ context: { undosAsked = [] }, event: { undo } }) => ({
        undosAsked: [...undosAsked.filter(({ id }) => id !== undo.id), undo],
      })),
    },
    "run.undone": {
      actions: assign(({ context: { undosAsked = [] }, event }) => ({
        undosAsked: undosAsked.filter(({ id }) => id !== event.undone),
      })),
    },
    "run.sync-asked": {
      actions: assign(({ event: { from } }) => ({
        syncAsked: true,
        ...(from && { shipsTo: from }),
      })),
    },
    "run.synced": { actions: assign({ syncAsked: false }) },
    "run.vouched": { actions: assign(({ event }) => ({ vouched: event.commit })) },
    "run.reused": {
      guard: ({ context }) => !context.reused,
      actions: assign({ reused: true }),
    },
    "run.ratcheted": {
      actions: assign(({ context, event: { failures, unguarded } }) => ({
        ratchet: { initial: context.ratchet?.initial ?? failures, failures, unguarded },
      })),
    },
    "run.unratcheted": {
      guard: ({ context }) => context.ratchet !== null,
      actions: assign({ ratchet: null }),
    },
    "run.measured": {
      actions: assign(({ context, event }) => ({
        metric: afterMeasurement(context.metric, event),
      })),
    },
    "run.steered": {
      actions: assign(({ context, event }) => ({
        steering: [...context.steering, event.text],
      })),
    },
  },
  states: {
    queued: { on: { ...pause, ...cancel, ...stop } },
    running: {
      initial: "working",
      exit: assign({ waiting: null }),
      on: {
        "run.completed": {
          target: "complete",
          actions: assign(({ event }) => ({ checked: event.checked ?? [] })),
        },
        "run.blocked": "blocked",
        "run.waiting": {
          actions: assign(({ event: { type: _type, ...waiting } }) => ({ waiting })),
        },
        "run.continued": {
          guard: ({ context }) => context.waiting !== null,
          actions: assign({ waiting: null }),
        },
        ...stop,
      },
      states: {
        working: { on: { "run.pause-asked": "pausing", "run.cancel-asked": "cancelling" } },
        pausing: {
          on: {
            "run.resumed": "working",
            "run.cancel-asked": "cancelling",
            "run.paused": "#run.paused",
          },
        },
        cancelling: { on: { "run.cancelled": "#run.cancelled" } },
      },
    },
    stopped: { exit: assign({ stop: null }), on: { ...queue, ...pause, ...cancel } },
    blocked: { on: { ...queue, ...pause, ...cancel, ...stop } },
    paused: { on: { ...queue, ...cancel } },
    complete: { on: { ...queue, ...stop } },
    cancelled: { on: queue },
  },
});

export function runState({ value, context }: RunSnapshot): RunState {
  if (typeof value === "string") return value;
  return context.waiting ? "waiting" : "running";
}

/** What the user has asked of a run that is still running. */
export function runIntent({ value }: RunSnapshot): "working" | "pausing" | "cancelling" | null {
  return typeof value === "string" ? null : (value.running ?? null);
}

/** Whether an event has brought the run to a rest that people want to hear of. */
export function isEnding(event: RunEvent, after: RunSnapshot): boolean {
  // "Steered" only means that a command has given a resting run something to do again.
  if (event.type === "run.stopped") return event.reason !== "steered";
  // A run that is not running is paused or cancelled as soon as that is asked.
  if (event.type === "run.pause-asked" || event.type === "run.cancel-asked")
    return runIntent(after) === null;
  return ["run.completed", "run.blocked", "run.paused", "run.cancelled"].includes(event.type);
}
