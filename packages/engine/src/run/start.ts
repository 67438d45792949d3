import { setImmediate } from "node:timers/promises";
import { asPawlError, DiskFull, PawlError } from "@pawl/errors";
import type { Home } from "../home.ts";
import type { Clock } from "../ports/clock.ts";
import type { Runner } from "../ports/runner.ts";
import { endRun } from "./ending.ts";
import type { LiveProgress, LoggedEvent, RunEvent } from "../machines/run-events.ts";
import { claimRun, LostOwnership, releaseRun } from "../store/ownership.ts";
import { RunRecord } from "../store/record.ts";
import { statusOf, type RunStatus } from "../reports/status.ts";
import { afterEvent, noStreaks } from "../loop/streaks.ts";
import { applyCommands } from "./apply-commands.ts";
import { forgetBaseline } from "../store/baselines.ts";
import { saveInputs, type RunRow } from "../store/runs.ts";
import type { Store } from "../store/store.ts";
import { planChanges } from "../sources/plan-changes.ts";
import { carryOut } from "./carry-out.ts";
import { outcomeOf, type Outcome } from "../reports/outcome.ts";
import { assertStillFree } from "./overtaken.ts";
import type { PreparedRun } from "./prepare.ts";

export interface RunListener {
  onEvent?: (event: LoggedEvent) => void;
  onProgress?: (progress: LiveProgress) => void;
}

/** Stored with the run. The engine does not read the flags, which are for the next invocation. */
export type Kept = Pick<RunRow, "flags" | "hooks" | "handover" | "callbackUrl">;

export interface StartOptions {
  home: Home;
  store: Store;
  /** Only bring the base in, and leave the run as it stands. */
  onlySync?: boolean;
  clock: Clock;
  runner: Runner;
  kept: Kept;
  /** The last step of a complete run. If it throws a `PawlError`, the run is stopped instead. */
  onComplete?: (runId: string) => Promise<unknown>;
  /** Asked in the transaction that takes the run, since it may have been paused while it was prepared. */
  assertWanted?: () => void;
  listener: RunListener;
  signal?: AbortSignal;
}

export interface StartedRun {
  status(): RunStatus;
  /** Rejects for a fault in Pawl, or if the stop cannot be stored: a full disk, another owner. */
  finished: Promise<Outcome>;
}

/** Takes the run and sets it going. The listener hears nothing until the caller has the result. */
export function startRun(prepared: PreparedRun, options: StartOptions): StartedRun {
  const { store, clock, listener } = options;
  const early: LoggedEvent[] = [];
  const newlyBlocked = new Set<string>();
  let streaks = noStreaks;
  let announce = (event: LoggedEvent): unknown => early.push(event);
  const hear = (event: LoggedEvent): void => {
    if ("blocked" in event) newlyBlocked.add(event.taskId);
    streaks = afterEvent(streaks, event);
    announce(event);
  };
  const record = store.write(() => {
    options.assertWanted?.();
    assertStillFree(store, prepared.located, clock());
    const row = claimRun(store, prepared.located.row, clock());
    const claimed = new RunRecord(store, clock, row, hear);
    claimed.write(() => open(claimed, prepared, options));
    return claimed;
  });
  const status = (): RunStatus => statusOf(store, record.row, record.tasks);

  async function finish(): Promise<Outcome> {
    await setImmediate();
    announce = (event) => listener.onEvent?.(event);
    early.forEach(announce);
    try {
      const ending = carryOut(record, prepared, options, () => streaks);
      if (options.onlySync) await ending.then(throwIfStopped);
      else endRun(record, await ending.catch(asEnding));
      // Their senders may have given up waiting, as during a slow push.
      applyCommands(store, record);
      return outcomeOf(status(), newlyBlocked);
    } finally {
      releaseRun(store, record.row);
    }
  }
  return { status, finished: finish() };
}

function open(
  record: RunRecord,
  { located, basis }: PreparedRun,
  { store, clock, kept, onlySync }: StartOptions,
): void {
  const { checkout, startedOn, pinned } = located.row;
  record.update({ ...(onlySync ? {} : kept), checkout, startedOn, pinned });
  saveInputs(store, record.id, basis.inputs);
  record.sendToRun({ type: onlySync ? "run.sync-asked" : "run.started" });
  if (!basis.settings.ratchet && record.sendToRun({ type: "run.unratcheted" }))
    forgetBaseline(store, record.id);
  record.applyPlan(planChanges(record.tasks, basis.plan, located.landed, clock()));

  for (const { id, spec, snapshot } of record.tasks) {
    const { value, context } = snapshot;
    // The ladder or the plan may have changed since this candidate was built.
    if (typeof value !== "string" && value.verifying !== "landing") {
      record.send(id, { type: "candidate.outdated", attempt: context.attempt });
    }
    if (value === "blocked") {
      record.send(id, {
        type: "allowance.raised",
        allowance: spec.attempts ?? basis.settings.attempts,
      });
    }
  }
}

function throwIfStopped(ending: RunEvent): void {
  if (ending.type === "run.stopped")
    throw new PawlError(
      "environment",
      ending.message ?? "The sync was interrupted.",
      ending.cure ?? "Run `pawl sync` again.",
    );
}

function asEnding(thrown: unknown): RunEvent {
  const error = asPawlError(thrown);
  if (!(error instanceof PawlError) || error instanceof LostOwnership) throw error;
  const reason = error instanceof DiskFull ? "disk-full" : "environment";
  return { type: "run.stopped", reason, message: error.message, cure: error.cure };
}
