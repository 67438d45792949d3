import type { Stop } from "../machines/run-events.ts";
import { planChanges } from "../sources/plan-changes.ts";
import { BranchTaken } from "../store/ownership.ts";
import type { Persistence } from "../store/record.ts";
import { findRun, insertRun, saveInputs } from "../store/runs.ts";
import { withUnownedRun } from "./ending.ts";
import { assertStillFree } from "./overtaken.ts";
import type { PreparedRun } from "./prepared-run.ts";
import type { KeptOptions } from "./start.ts";

/** Stores a run for the server to start, with all that its status needs. */
export function queueRun(persistence: Persistence, prepared: PreparedRun, kept: KeptOptions): void {
  const { store, clock } = persistence;
  const { row, cut, inputs, landed } = prepared;
  store.write(() => {
    assertStillFree(store, prepared, clock());
    const stored = findRun(store, row.id);
    if (stored?.state === "queued") throw new BranchTaken(stored);
    if (!stored) insertRun(store, row);
    const wasFree = withUnownedRun(persistence, row.id, (record) => {
      const { checkout, startedOn, pinned } = row;
      const handover = { ...kept.handover, cut: row.tip === null ? cut : null };
      record.update({ ...kept, handover, checkout, startedOn, pinned });
      record.sendToRun({ type: "run.queued" });
      if (kept.handover?.spec !== undefined) return;
      saveInputs(store, row.id, inputs.files);
      record.applyPlan(planChanges(record.tasks, inputs.plan, landed, clock()));
    });
    if (!wasFree) throw new BranchTaken(stored ?? row);
  });
}

/** For a run that the server could not start, or that ended without being able to say why. */
export function stopUnowned(persistence: Persistence, runId: string, stop: Stop): boolean {
  return withUnownedRun(persistence, runId, (record) => {
    const { state, snapshot } = record.row;
    const wasCutShort = ["interrupted", "crashed"].includes(snapshot.context.stop?.reason ?? "");
    if (wasCutShort) record.sendToRun({ type: "run.queued" });
    if (wasCutShort || state === "queued") record.sendToRun({ type: "run.stopped", ...stop });
  });
}
