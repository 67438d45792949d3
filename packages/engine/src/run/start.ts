import { setImmediate } from "node:timers/promises";
import { PawlError } from "../error.ts";
import { readBranch, updateRefs } from "../git/refs.ts";
import { recordBlockers } from "../landing/blockers.ts";
import type { Clock } from "../ports/clock.ts";
import type { Runner } from "../ports/runner.ts";
import { totalUsage } from "../store/calls.ts";
import { saveInputs } from "../store/runs.ts";
import type { Store } from "../store/store.ts";
import type { ActiveRun } from "./active-run.ts";
import type { Cut } from "./base.ts";
import { dispatch } from "./dispatch.ts";
import type { LiveProgress, LoggedEvent, RunEvent } from "./events.ts";
import { outcomeOf, type Outcome } from "./outcome.ts";
import { claimRun, Ownership, releaseRun, renewEveryMs } from "./ownership.ts";
import { planChanges } from "./plan-changes.ts";
import type { PreparedRun } from "./prepare.ts";
import { LostOwnership, RunRecord } from "./record.ts";
import { statusOf, type RunStatus } from "./status.ts";
import { RunStop } from "./stop.ts";

export interface RunListener {
  onEvent?: (event: LoggedEvent) => void;
  onProgress?: (progress: LiveProgress) => void;
}

export interface StartOptions {
  store: Store;
  clock: Clock;
  runner: Runner;
  /** Stored for the next invocation. The engine does not read them. */
  flags: Record<string, unknown>;
  listener: RunListener;
  signal?: AbortSignal;
}

export interface StartedRun {
  status(): RunStatus;
  /** Rejects only for a fault in Pawl, or if another process has taken the run over. */
  finished: Promise<Outcome>;
}

/** Takes the run and sets it going. The listener hears nothing until the caller has the result. */
export function startRun(prepared: PreparedRun, options: StartOptions): StartedRun {
  const { store, clock, listener } = options;
  const early: LoggedEvent[] = [];
  const newlyBlocked = new Set<string>();
  let announce = (event: LoggedEvent): unknown => early.push(event);
  const record = store.write(() => {
    const claimed = new RunRecord(
      store,
      clock,
      claimRun(store, prepared.located.row, clock()),
      (event) => {
        if ("blocked" in event) newlyBlocked.add(event.taskId);
        announce(event);
      },
    );
    open(claimed, prepared, options);
    return claimed;
  });
  const status = (): RunStatus => statusOf(record.row, record.tasks, totalUsage(store, record.id));

  async function finish(): Promise<Outcome> {
    await setImmediate();
    announce = (event) => listener.onEvent?.(event);
    early.forEach(announce);
    try {
      record.sendToRun(await carryOut(record, prepared, options).catch(asEnding));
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
  { store, clock, flags }: StartOptions,
): void {
  const { checkout, startedOn } = located.row;
  record.write(() => {
    record.update({ flags, checkout, startedOn });
    saveInputs(store, record.id, basis.inputs);
    record.sendToRun({ type: "run.started" });
    record.applyPlan(planChanges(record.tasks, basis.plan, located.landed, clock()));
    // The ladder or the plan may have changed since these candidates were built.
    for (const { id, snapshot } of record.tasks) {
      if (typeof snapshot.value === "string" || snapshot.value.verifying !== "checking") continue;
      record.send(id, { type: "candidate.outdated", attempt: snapshot.context.attempt });
    }
  });
}

async function carryOut(
  record: RunRecord,
  prepared: PreparedRun,
  options: StartOptions,
): Promise<RunEvent> {
  const { store, clock, runner, listener } = options;
  const { git } = prepared.basis.repository;
  const ownership = await Ownership.take(store, git, clock, record.row);
  const halt = new AbortController();
  const signal = AbortSignal.any([halt.signal, ...(options.signal ? [options.signal] : [])]);
  const run: ActiveRun = {
    ...prepared.basis,
    git,
    store,
    clock,
    record,
    ownership,
    runner,
    signal,
    watch: (taskId) => ({
      signal,
      onProgress: (progress) =>
        listener.onProgress?.({
          ...progress,
          at: new Date(clock()).toISOString(),
          runId: record.id,
          taskId,
        }),
    }),
  };

  const heartbeat = setInterval(() => {
    try {
      ownership.renew();
    } catch (error) {
      halt.abort(error);
    }
  }, renewEveryMs);
  try {
    await cutBranch(run, prepared.located.cut);
    const ending = await dispatch(run).catch((error: unknown) => {
      if (error instanceof RunStop) return asEnding(error);
      throw error;
    });
    halt.signal.throwIfAborted();
    await recordBlockers(run);
    return ending;
  } finally {
    clearInterval(heartbeat);
  }
}

async function cutBranch({ git, record, ownership }: ActiveRun, cut: Cut | null): Promise<void> {
  if (cut === null) return;
  const { branch } = record.row;
  const from = (await readBranch(git, branch))?.commit ?? null;
  // Until the branch is there, the run counts as not cut, and a restart takes it as it finds it.
  record.update({ tip: null, base: cut.base, baseCommit: cut.baseCommit });
  if (from !== cut.commit) {
    const move = { ref: `refs/heads/${branch}`, to: cut.commit, from };
    await updateRefs(git, `cut from ${cut.base}`, [ownership.fence, move]);
  }
  record.update({ tip: cut.commit });
}

function asEnding(error: unknown): RunEvent {
  if (error instanceof RunStop) return { type: "run.stopped", ...error.stop };
  if (error instanceof PawlError && !(error instanceof LostOwnership)) {
    return { type: "run.stopped", reason: "environment", message: error.message, cure: error.cure };
  }
  throw error;
}
