import { expect, test } from "vitest";
import type { RunEvent } from "../src/machines/run-events.ts";
import { runMachine } from "../src/machines/run-machine.ts";
import { explore } from "./graph.ts";

const { edges, untaken, snapshots } = explore(
  runMachine,
  ({ context }): RunEvent[] => [
    { type: "run.queued" },
    { type: "run.sync-asked" },
    { type: "run.synced", result: "up-to-date" },
    { type: "run.undo-asked", undo: { id: "T1", why: "", skip: false } },
    { type: "run.undone", undone: "T1", dependents: [], result: "reverted", commit: "revert" },
    { type: "run.vouched", commit: "tip" },
    { type: "run.reused" },
    { type: "run.ratcheted", failures: 1, unguarded: [] },
    { type: "run.unratcheted" },
    { type: "run.measured", command: "m", maximize: false, commit: "tip", task: null, value: 1 },
    { type: "run.started" },
    { type: "run.completed" },
    { type: "run.blocked" },
    { type: "run.stopped", reason: "max-iterations" },
    { type: "run.pause-asked" },
    { type: "run.paused" },
    { type: "run.resumed" },
    { type: "run.waiting", reason: "outage", agent: "claude", message: "529", until: "soon" },
    { type: "run.continued" },
    { type: "run.cancel-asked" },
    { type: "run.cancelled" },
    ...(context.steering.length === 0 ? [{ type: "run.steered", text: "Use tabs" } as const] : []),
  ],
  ["undosAsked"],
);

test("the paths take every transition", () => {
  expect(untaken).toEqual([]);
});

test("any run can be started, and only a stopped one has a reason", () => {
  const states = new Set(edges.map((edge) => edge.split(" ")[0]));
  expect(states.size).toBe(9);
  for (const state of states) expect(edges).toContain(`${state} --run.started--> running.working`);
  for (const { stored } of snapshots)
    expect(stored.context.stop !== null).toBe(stored.value === "stopped");
});

test("a running run is paused or cancelled only after it was asked", () => {
  expect(edges.filter((edge) => /^running.*--> (paused|cancelled)$/.test(edge))).toEqual([
    "running.cancelling --run.cancelled--> cancelled",
    "running.pausing --run.paused--> paused",
  ]);
});

test("only a running run waits", () => {
  const waiting = snapshots.filter(({ stored }) => stored.context.waiting !== null);
  expect(new Set(waiting.map(({ stored }) => Object.keys(stored.value).join()))).toEqual(
    new Set(["running"]),
  );
});
