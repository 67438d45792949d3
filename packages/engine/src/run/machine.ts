import { assign, setup } from "xstate";
import type { Persisted } from "../snapshot.ts";
import type { RunEvent, Stop } from "./events.ts";

export type RunState =
  "queued" | "running" | "paused" | "stopped" | "blocked" | "complete" | "cancelled";

export interface RunContext {
  stop: Stop | null;
}

export type RunSnapshot = Persisted<typeof runMachine>;

export const runMachine = setup({
  types: { context: {} as RunContext, events: {} as RunEvent },
}).createMachine({
  id: "run",
  initial: "queued",
  context: { stop: null },
  // Any run can be started again: a complete one may have new tasks, a running one a dead owner.
  on: { "run.started": { target: ".running", actions: assign({ stop: null }) } },
  states: {
    queued: {},
    running: {
      on: {
        "run.completed": "complete",
        "run.blocked": "blocked",
        "run.stopped": {
          target: "stopped",
          actions: assign(({ event: { reason, message, cure } }) => ({
            stop: { reason, message, cure },
          })),
        },
      },
    },
    stopped: {},
    blocked: {},
    complete: {},
  },
});

export function runState({ value }: RunSnapshot): RunState {
  return value;
}
