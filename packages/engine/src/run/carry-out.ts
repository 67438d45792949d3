import { PawlError } from "@pawl/errors";
import { listRefs, readCheckoutState, removeEmptyDrafts } from "@pawl/git";
import { CheckoutWatch } from "../attempt/checkout-watch.ts";
import { performer } from "../attempt/perform.ts";
import { Sessions } from "../attempt/sessions.ts";
import type { Home } from "../home.ts";
import { Ladder, type Known } from "../ladder/ladder.ts";
import { buildCandidate } from "../landing/candidate.ts";
import { Conductor } from "../landing/conductor.ts";
import { AgentCalls } from "../limits/agent-calls.ts";
import { SlottedRunner } from "../limits/slotted-runner.ts";
import { drive } from "../loop/loop.ts";
import { Maintenance } from "../loop/maintenance.ts";
import type { Command } from "../machines/command.ts";
import type { RunEvent } from "../machines/run-events.ts";
import { RunStop } from "../machines/stop.ts";
import { changeRef, lastAttempts } from "../ports/request-ids.ts";
import type { Runner } from "../ports/runner.ts";
import { shippedAncestor } from "../shipping/ancestor.ts";
import { RunInputs } from "../sources/inputs.ts";
import { IssueFeed } from "../sources/issue-feed.ts";
import type { Persistence, RunRecord } from "../store/record.ts";
import { recordBlockers } from "../tip/blockers.ts";
import { RunBranch } from "../tip/branch.ts";
import { takeFence } from "../tip/fence.ts";
import { followHistory } from "../tip/history.ts";
import { startsOf } from "../tip/sync.ts";
import { Tip } from "../tip/tip.ts";
import { runErrands } from "./errands.ts";
import { Heartbeat } from "./heartbeat.ts";
import type { PreparedRun } from "./prepared-run.ts";
import { watcher, type RunListener } from "./watch.ts";

export interface Invocation extends Persistence {
  home: Home;
  runner: Runner;
  listener: RunListener;
  signal?: AbortSignal;
  /** Only do what has been asked for, by this command or an earlier one, and call no agent. */
  errand?: { command?: Command };
  /** The last step of a complete run. If it throws a `PawlError`, the run is stopped instead. */
  onComplete?: (runId: string) => Promise<unknown>;
}

/** One invocation of a run that this process has claimed, up to the event that ends it. All parts are wired here. */
export async function carryOut(
  record: RunRecord,
  prepared: PreparedRun,
  invocation: Invocation,
): Promise<RunEvent> {
  const { repository, settings, bookkeeping, tools, author, messages, secrets, cut } = prepared;
  const { home, store, clock, listener, errand } = invocation;
  const { git } = repository;
  await removeEmptyDrafts(git);
  const fence = await takeFence(invocation, repository, record.row);
  const lastKeptAttempt = lastAttempts(await listRefs(git, changeRef(`${record.id}/`)));
  const firstLook = settings.sandbox ? null : await readCheckoutState(repository);
  const heartbeat = new Heartbeat(invocation, record, invocation.signal);
  try {
    const { signal } = heartbeat;
    const watchFor = watcher(record, clock, listener, signal);
    const given = { home, store, clock, record, signal, watchFor, watch: watchFor(null) };
    const base = { ...given, repository, git, settings, bookkeeping, tools, author, secrets };
    const runner = new SlottedRunner(invocation.runner, store, repository, settings);
    const calls = new AgentCalls(base);
    const branch = new RunBranch(base, fence);
    const feed = prepared.tracker && new IssueFeed(base, prepared.tracker);
    const inputs = new RunInputs(base, prepared.inputs, feed);
    const known = (): Known => ({
      baseline: tip.baseline.tally,
      failures: tip.failures,
      plan: inputs.files.plan,
    });
    const ladder = new Ladder({ ...base, runner, run: record, known }, prepared.planCommands);
    const tip: Tip = new Tip({ ...base, branch, inputs, ladder });
    const ancestorOf = shippedAncestor(base);
    const parts = { ...base, runner, calls, inputs, ladder, tip, messages, ancestorOf };
    const checkout = firstLook && new CheckoutWatch(parts, firstLook);
    const sessions = new Sessions(settings.batch, (id) => record.task(id));
    const wired = {
      ...parts,
      scope: prepared.scope,
      lastKeptAttempt,
      starts: startsOf(parts),
      perform: performer({ ...parts, sessions, checkout }),
      conductor: new Conductor({ ...parts, build: (next) => buildCandidate(parts, next) }),
      maintenance: new Maintenance(parts),
    };

    // At a start, a branch with no commits of its own moves to the base without a check.
    // `pawl sync` has to check the base first, so an errand skips that.
    if (cut && !(errand && record.row.tip !== null)) {
      const { tip: from } = record.row;
      const isNew =
        from === null &&
        cut.commit === cut.baseCommit &&
        cut.commit !== prepared.seen.branchCommit &&
        // A task that an earlier run shipped has no commit here.
        [...prepared.landed.values()].every((commit) => commit === null);
      if (!isNew) (await followHistory({ ...parts, branch }, from, cut.commit))();
      await branch.cut(cut, prepared.seen.branchCommit);
    }
    await branch.followRemote();
    const ending = await (errand ? runErrands(wired) : drive(wired)).catch(asStop);
    heartbeat.stopListening();
    await checkout?.look();
    if (!errand) await recordBlockers(parts);
    await pushOrStop(branch);
    await wired.maintenance.finish();
    if (ending.type === "run.completed") await invocation.onComplete?.(record.id);
    return ending;
  } finally {
    heartbeat.stop();
  }
}

export function asStop(error: unknown): RunEvent {
  if (error instanceof RunStop) return { type: "run.stopped", ...error.stop };
  throw error;
}

/** On a throw-away machine, work that was not pushed is lost, so the run must not end as a success. */
async function pushOrStop(branch: RunBranch): Promise<void> {
  const problem = await branch.push();
  if (problem === null) return;
  throw new PawlError(
    "environment",
    problem,
    "The commits are safe on the local branch. Mend what git reports, and `pawl run` pushes them.",
  );
}
