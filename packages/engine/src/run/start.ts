import { setImmediate } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { asPawlError, DiskFull, PawlError } from "@pawl/errors";
import type { LoggedEvent, RunEvent, Sample } from "../machines/run-events.ts";
import { outcomeOf, type Outcome } from "../reports/outcome.ts";
import { statusOf, type RunStatus } from "../reports/status.ts";
import { planChanges } from "../sources/plan-changes.ts";
import { lastEventId } from "../store/events.ts";
import { forgetBaseline } from "../store/facts.ts";
import { claimRun, LostOwnership, releaseRun } from "../store/ownership.ts";
import { RunRecord, type RunView } from "../store/record.ts";
import { isAsSeen, saveInputs, type RunRow } from "../store/runs.ts";
import type { Store } from "../store/store.ts";
import type { Scope } from "../store/stored.ts";
import { applyCommand, applyCommands } from "./apply-commands.ts";
import { carryOut, type Invocation } from "./carry-out.ts";
import { endRun } from "./ending.ts";
import { assertStillFree, Overtaken } from "./overtaken.ts";
import type { PreparedRun } from "./prepared-run.ts";

/** Stored with the run. The engine does not read the flags, which are for the next invocation. */
export type KeptOptions = Pick<RunRow, "flags" | "hooks" | "handover" | "callbackUrl">;

interface StartOptions extends Invocation {
  kept: KeptOptions;
  /** The run as the server saw it when it chose to start it. A user may have paused it since. */
  chosen?: RunRow;
}

export interface StartedRun {
  status(): RunStatus;
  /** Rejects for a fault in Pawl, or if the stop cannot be stored: a full disk, another owner. */
  finished: Promise<Outcome>;
}

/** Takes the run and sets it going. The listener hears nothing until the caller has the result. */
export function startRun(prepared: PreparedRun, options: StartOptions): StartedRun {
  const { store, clock, listener, chosen } = options;
  const early: LoggedEvent[] = [];
  const newlyBlocked = new Set<string>();
  let publish = (event: LoggedEvent): unknown => early.push(event);
  const hear = (event: LoggedEvent): void => {
    if ("blocked" in event) newlyBlocked.add(event.taskId);
    publish(event);
  };
  const record = store.write(() => {
    if (chosen && (options.signal?.aborted || !isAsSeen(store, chosen))) throw new Overtaken();
    assertStillFree(store, prepared, clock());
    const row = claimRun(store, prepared.row, clock());
    const claimed = new RunRecord(options, row, hear);
    claimed.write(() => openRun(claimed, prepared, options));
    return claimed;
  });
  const status = (): RunStatus => statusOf(store, record.row, record.tasks);

  async function finish(): Promise<Outcome> {
    await setImmediate();
    publish = (event) => listener.onEvent?.(event);
    early.forEach(publish);
    try {
      const ending = carryOut(record, prepared, options);
      if (options.errand) await ending.then(throwIfStopped);
      else endRun(record, await ending.catch(asEnding));
      // Commands may have come in during a slow push, and their senders may have stopped waiting.
      applyCommands(store, record);
      return outcomeOf(status(), newlyBlocked);
    } finally {
      releaseRun(store, record.row);
    }
  }
  return { status, finished: finish() };
}

/** Stores the start. What was under way is still owed, unless it depends on settings that may have changed. */
export function openRun(
  record: RunRecord,
  { row, inputs, settings, landed, scope }: PreparedRun,
  { store, clock, kept, errand }: StartOptions,
): void {
  const { checkout, startedOn, pinned } = row;
  record.update({ ...(errand ? {} : kept), checkout, startedOn, pinned });
  saveInputs(store, record.id, inputs.files);
  if (!errand)
    record.sendToRun({ type: "run.started", ...sampleOf(store, record, scope, settings.parallel) });
  if (!settings.ratchet && record.sendToRun({ type: "run.unratcheted" }))
    forgetBaseline(store, record.id);
  record.applyPlan(planChanges(record.tasks, inputs.plan, landed, clock()));

  for (const { id, spec, snapshot } of record.tasks) {
    const { value, context } = snapshot;
    // The ladder or the plan may have changed since this candidate was built.
    if (typeof value !== "string" && value.verifying !== "landing") {
      record.send(id, { type: "candidate.outdated", attempt: context.attempt });
    }
    if (value === "probing") record.send(id, { type: "probe.dropped" });
    const allowance = spec.attempts ?? settings.attempts;
    if (value === "blocked") record.send(id, { type: "allowance.raised", allowance });
  }
  const refusal = errand?.command && applyCommand(store, record, errand.command);
  if (refusal) throw new PawlError("usage", refusal.message, refusal.cure);
}

/** A server that starts again goes on with the sample that it had. */
function sampleOf(
  store: Store,
  { row }: RunView,
  scope: Scope | null,
  parallel: number,
): { sample?: Sample } {
  if (!scope?.isSample) return {};
  const { sample } = row.snapshot.context;
  const isSame = row.handover && isDeepStrictEqual(sample?.tasks, scope.tasks);
  return {
    sample: isSame ? sample : { tasks: scope.tasks, afterEvent: lastEventId(store), parallel },
  };
}

function throwIfStopped(ending: RunEvent): void {
  if (ending.type === "run.stopped")
    throw new PawlError(
      "environment",
      ending.message ?? "It was interrupted.",
      ending.cure ?? "It is still asked for, and the next `pawl run` goes on with it.",
    );
}

function asEnding(thrown: unknown): RunEvent {
  const error = asPawlError(thrown);
  if (!(error instanceof PawlError) || error instanceof LostOwnership) throw error;
  const reason = error instanceof DiskFull ? "disk-full" : "environment";
  return { type: "run.stopped", reason, message: error.message, cure: error.cure };
}
