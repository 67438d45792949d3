import { PawlError } from "@pawl/errors";
import { listRefs, publish, readBranch, updateRefs } from "@pawl/git";
import { Sessions } from "../attempt/sessions.ts";
import { recordBlockers } from "../tip/blockers.ts";
import { followRemote, pushOrStop } from "../tip/push.ts";
import { TurnedAway } from "../limits/turned-away.ts";
import { dispatch } from "../loop/loop.ts";
import type { ActiveRun } from "./active-run.ts";
import { CheckoutWatch } from "../attempt/checkout-watch.ts";
import type { RunEvent } from "../machines/run-events.ts";
import { Ownership } from "../store/ownership.ts";
import type { RunRecord } from "../store/record.ts";
import { changeRef, lastAttempts } from "../ports/request-ids.ts";
import { RunStop } from "../machines/stop.ts";
import type { Streaks } from "../loop/streaks.ts";
import { HostSlots } from "../limits/host-slots.ts";
import { SlottedRunner } from "../limits/slotted-runner.ts";
import { reopen } from "./apply-commands.ts";
import { sync } from "../tip/sync.ts";
import { Heartbeat } from "./heartbeat.ts";
import type { LocatedRun } from "./locate.ts";
import type { PreparedRun } from "./prepare.ts";
import { storeReport } from "./watch.ts";
import type { StartOptions } from "./start.ts";

/** One invocation of a run that this process has claimed, up to the event that ends it. */
export async function carryOut(
  record: RunRecord,
  prepared: PreparedRun,
  { home, store, onlySync, clock, runner, listener, signal, onComplete }: StartOptions,
  streaks: () => Streaks,
): Promise<RunEvent> {
  const { settings, repository } = prepared.basis;
  const { git } = repository;
  const slots = new HostSlots(store, repository.commonDir, settings.hostLimits);
  const ownership = await Ownership.take(store, repository, clock, record.row);
  const lastKeptAttempt = lastAttempts(await listRefs(git, changeRef(`${record.id}/`)));
  const checkout = await CheckoutWatch.start(prepared.basis, store, record);
  const heartbeat = new Heartbeat(store, record, ownership, signal);
  const run: ActiveRun = {
    ...prepared.basis,
    git,
    home,
    findings: new Map(),
    store,
    clock,
    record,
    ownership,
    runner: new SlottedRunner(runner, slots, settings.verifySlots),
    sessions: new Sessions(settings.batch, (id) => record.task(id)),
    signal: heartbeat.signal,
    startedAt: clock(),
    checkout,
    streaks,
    lastKeptAttempt,
    shownCommands: new Set(prepared.planCommands),
    turnedAway: new TurnedAway(),
    unmeasuredCalls: 0,
    unreadableSince: null,
    watch: (taskId, effectSignal = heartbeat.signal) => ({
      signal: effectSignal,
      onProgress: (progress) =>
        listener.onProgress?.({
          ...progress,
          at: new Date(clock()).toISOString(),
          runId: record.id,
          taskId,
        }),
      onReport: (report) => storeReport(record, report),
    }),
  };

  try {
    await cutBranch(run, prepared.located);
    await followRemote(run);
    const ending = await (onlySync ? syncAtRest(run) : dispatch(run)).catch(
      (error: unknown): RunEvent => {
        if (error instanceof RunStop) return { type: "run.stopped", ...error.stop };
        throw error;
      },
    );
    heartbeat.stopListening();
    await checkout?.look();
    await recordBlockers(run);
    await pushOrStop(run);
    if (ending.type === "run.completed") await onComplete?.(record.id);
    return ending;
  } finally {
    heartbeat.stop();
  }
}

/** The event is not stored, since the run has not been started. */
async function syncAtRest(run: ActiveRun): Promise<RunEvent> {
  const known = run.record.tasks.length;
  await sync(run);
  if (run.record.tasks.length > known) reopen(run.record);
  return run.signal.aborted
    ? { type: "run.stopped", reason: "interrupted" }
    : { type: "run.continued" };
}

async function cutBranch(
  { git, repository, record, ownership }: ActiveRun,
  { cut, seen }: LocatedRun,
): Promise<void> {
  if (cut === null) return;
  const { branch } = record.row;
  const from = (await readBranch(git, branch))?.commit ?? null;
  if (from !== seen.branchCommit && from !== cut.commit) {
    throw new PawlError(
      "environment",
      `${branch} was moved while the run was starting, and is left as it is.`,
      "Start the run again, and it goes on from there.",
    );
  }
  // Until the branch is there, the run counts as not cut, and a restart takes it as it finds it.
  record.update({ tip: null, base: cut.base, baseCommit: cut.baseCommit });
  if (from !== cut.commit) {
    const move = { ref: `refs/heads/${branch}`, to: cut.commit, from };
    await publish(repository, cut.commit, () =>
      updateRefs(git, `cut from ${cut.base}`, [ownership.fence, move]),
    );
  }
  record.update({ tip: cut.commit });
}
