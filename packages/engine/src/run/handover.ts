import type { Clock } from "../ports/clock.ts";
import type { Stop } from "../machines/run-events.ts";
import { BranchTaken } from "../store/ownership.ts";
import { withUnownedRun } from "./unowned.ts";
import { findRun, insertRun, saveInputs } from "../store/runs.ts";
import type { Store } from "../store/store.ts";
import { planChanges } from "../sources/plan-changes.ts";
import type { Cut } from "./base.ts";
import { assertStillFree } from "./overtaken.ts";
import type { PreparedRun } from "./prepare.ts";
import type { Kept } from "./start.ts";

/** What the server is to know about a run besides its flags. These are stored. */
export interface Handover {
  /** The flags that a run does not keep. They hold until it is handed over again. */
  maxIterations?: number;
  maxDuration?: string;
  noVerify?: boolean;
  /** Set until it has been split into tasks. */
  spec?: string;
  /** Where its branch is to be put, until it has first started. */
  cut?: Cut | null;
}

interface Place {
  store: Store;
  clock: Clock;
}

/** Stores a run for the server to start, with all that its status needs. */
export function queueRun(
  { store, clock }: Place,
  { located, basis }: PreparedRun,
  kept: Kept,
): void {
  const { row } = located;
  store.write(() => {
    assertStillFree(store, located, clock());
    const stored = findRun(store, row.id);
    if (stored?.state === "queued") throw new BranchTaken(stored);
    if (!stored) insertRun(store, row);
    const wasFree = withUnownedRun(store, clock, row.id, (record) => {
      const handover = { ...kept.handover, cut: row.tip === null ? located.cut : null };
      record.update({
        ...kept,
        handover,
        checkout: row.checkout,
        startedOn: row.startedOn,
        pinned: row.pinned,
      });
      record.sendToRun({ type: "run.queued" });
      if (kept.handover?.spec !== undefined) return;
      saveInputs(store, row.id, basis.inputs);
      record.applyPlan(planChanges(record.tasks, basis.plan, located.landed, clock()));
    });
    if (!wasFree) throw new BranchTaken(stored ?? row);
  });
}

/** For a run that the server could not start, or that ended without being able to say why. */
export function stopUnowned({ store, clock }: Place, runId: string, stop: Stop): boolean {
  return withUnownedRun(store, clock, runId, (record) => {
    const { state, snapshot } = record.row;
    const wasCutShort = ["interrupted", "crashed"].includes(snapshot.context.stop?.reason ?? "");
    if (wasCutShort) record.sendToRun({ type: "run.queued" });
    if (wasCutShort || state === "queued") record.sendToRun({ type: "run.stopped", ...stop });
  });
}
