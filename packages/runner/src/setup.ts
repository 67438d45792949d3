import path from "node:path";
import type { SetupFailure } from "@pawl/engine";
import { isDiskFull } from "@pawl/errors";
import {
  changedFiles,
  discard,
  findObject,
  GitError,
  isDenied,
  isRealFolder,
  literalPattern,
  treeOf,
  withStandIns,
} from "@pawl/git";
import { shortList } from "@pawl/process";
import {
  discardCaches,
  exposeCaches,
  hasRungsCaches,
  lendCaches,
  parkCaches,
  parkInnerCaches,
  purgeCaches,
} from "./caches.ts";
import type { Job } from "./job.ts";
import { bare, holderAmong, statsOf } from "./paths.ts";
import { planFromNothing, planSetup, type PlannedStep } from "./setup/plan.ts";
import { blankRecord, generatedBy, outputsOf, type StepRecord } from "./setup/record.ts";
import type { CacheUser } from "./slot.ts";
import { runStep } from "./setup/run-step.ts";

interface Ready {
  kind: "ready";
  /** It holds outputs or caches that an earlier job made. */
  reused: boolean;
}

/** What a worktree is prepared for. A candidate's ladder belongs to an attempt, which may fail. */
interface Purpose {
  user: CacheUser;
  isCandidate: boolean;
}

/**
 * Makes the worktree exactly a commit, plus what setup makes of it, the copied files and the
 * agents' caches. Nothing else survives.
 */
export async function prepare(job: Job, commit: string): Promise<SetupFailure | null> {
  const prepared = await prepareFor(job, commit, { user: "agent", isCandidate: false });
  return prepared.kind === "ready" ? null : prepared;
}

/** As `prepare`. Rungs get nothing that an agent wrote, so no leftover can help a candidate pass. */
export async function prepareFor(
  job: Job,
  commit: string,
  purpose: Purpose,
): Promise<Ready | SetupFailure> {
  const prepared = await recycleOrRenew(job, commit, purpose);
  if (prepared.kind === "ready" || job.watch.signal.aborted) return prepared;
  // An install's scripts may run a linter, and that may object to Pawl's own files.
  const { ending, missing } = prepared.facts;
  if (ending.kind !== "exited" || missing) return prepared;
  const removals = new Map(job.bookkeeping.map((file) => [file, null]));
  const without = await withStandIns(job.git, commit, removals);
  if (without === commit) return prepared;
  if ((await recycleOrRenew(job, without, purpose)).kind !== "ready") return prepared;
  await switchTo(job, commit);
  return { kind: "ready", reused: true };
}

/** Changes a prepared worktree to a commit that differs only in the bookkeeping. What has been built there stays. */
export async function switchTo(job: Job, commit: string): Promise<void> {
  await job.slot.worktree.restore(commit);
  const tree = await treeOf(job.git, commit);
  await copyIn(job, { commit, tree, thorough: false }, job.slot.outputPaths);
}

async function recycleOrRenew(
  job: Job,
  commit: string,
  purpose: Purpose,
): Promise<Ready | SetupFailure> {
  try {
    return await recycle(job, commit, purpose);
  } catch (error) {
    if (isDiskFull(error) || !(error instanceof GitError || isDenied(error))) throw error;
    // Whatever the last attempt left in git's way, it is not in an empty folder.
    await job.slot.reset();
    await job.isolation.renew();
    return recycle(job, commit, purpose, "what the last job left could not be cleaned up");
  }
}

async function recycle(
  job: Job,
  commit: string,
  { user, isCandidate }: Purpose,
  whyEmpty?: string,
): Promise<Ready | SetupFailure> {
  const { slot, workspace, bookkeeping } = job;
  const thorough = user === "rungs";
  await slot.worktree.checkOut(commit);
  const tree = await treeOf(job.git, commit);
  const last = await slot.lastSetup();

  await parkCaches(job, last?.steps.flatMap(({ installed }) => installed) ?? []);
  const touched = await undoAdditions(job, tree, last?.tree, thorough);
  const cachesPurged = await purgeCaches(job, commit);
  if (isCandidate) await exposeCaches(job, commit);

  const changed = last && (await changesSince(job, last.tree, tree));
  const whyUnknown = slot.state.setup ? "it is not known how its last run here ended" : whyEmpty;
  let plan =
    last && changed
      ? planSetup(workspace.setup, last.steps, { changed, bookkeeping, touched, cachesPurged })
      : planFromNothing(workspace.setup, whyUnknown);

  for (;;) {
    const reused = outputsOf(plan.map(({ kept }) => kept)).length > 0 || hasRungsCaches(job);
    const outcome = await carryOut(job, plan, { commit, tree, thorough }, last?.steps ?? []);
    if (outcome.kind === "setup-failed") return outcome;
    if (outcome.kind === "done") {
      await lendCaches(job, user);
      return { kind: "ready", reused };
    }
    await slot.worktree.checkOut(commit);
    plan = planFromNothing(workspace.setup, outcome.reason);
  }
}

/** Removes what was merely added to the outputs. Gives the paths in them that that cannot mend. */
async function undoAdditions(
  job: Job,
  tree: string,
  lastTree: string | undefined,
  thorough: boolean,
): Promise<string[]> {
  const { outputs } = job.slot;
  const { added, changed, removed } = await outputs.changes({ thorough });
  if (added.length === 0 || lastTree === undefined) return [...changed, ...removed];

  // The checkout itself adds to an output if the commit tracks a file there.
  const tracked = (await changesSince(job, lastTree, tree)) ?? [];
  const isTracked = (entry: string): boolean =>
    tracked.some((file) => `${file}/`.startsWith(`${entry}/`));
  const strays = added.filter((entry) => !isTracked(entry));
  await parkInnerCaches(job, strays);
  remove(job, strays);
  // What could not be removed was moved aside, and is an addition again.
  return [...changed, ...removed, ...(await outputs.changes()).added];
}

/** Null if the earlier tree is gone, as a failed candidate's may be. */
async function changesSince({ git }: Job, from: string, to: string): Promise<string[] | null> {
  if (from === to) return [];
  return (await findObject(git, from)) === null ? null : changedFiles(git, from, to);
}

interface Target {
  commit: string;
  tree: string;
  /** Rungs will run, so even writes that the kernel does not report are looked for. */
  thorough: boolean;
}

type Outcome = { kind: "done" } | { kind: "not-enough"; reason: string } | SetupFailure;

async function carryOut(
  job: Job,
  plan: readonly PlannedStep[],
  target: Target,
  before: readonly StepRecord[],
): Promise<Outcome> {
  const { slot } = job;
  const { commit, tree } = target;
  const records = plan.map(({ kept }) => kept);
  const willRun = plan.some(({ run }) => run !== null);
  const expected = plan.map(({ run }, index) => {
    const record = before[index];
    const entries = run?.isPartial && record ? [...generatedBy(record), ...run.remove] : [];
    return { entries, files: entries.flatMap((entry) => slot.outputs.contentOf(entry)) };
  });
  if (willRun) await slot.update({ setup: { steps: [] } });
  await clear(job, plan, target);
  if (!willRun) {
    for (const { git } of records) slot.worktree.repeatEdits(git);
    const { setup } = slot.state;
    if (setup && plan.length === 0) await slot.update({ setup: null });
    else if (setup && setup.tree !== tree) await slot.update({ setup: { ...setup, tree } });
    return { kind: "done" };
  }

  for (const [index, planned] of plan.entries()) {
    const { step, run, kept } = planned;
    // A step that runs again finds the repository as it first did. Its scripts alone would not.
    const isWhole = run?.command === step.run;
    if (!isWhole) slot.worktree.repeatEdits(kept.git);
    if (run === null) continue;
    const findEdits = isWhole ? await slot.worktree.watchRepository() : async () => kept.git;
    const others = outputsOf(records.filter((_, other) => other !== index));
    const ran = await runStep(job, planned, run, others);
    if (ran.kind === "failed") {
      if (run.isPartial && !job.watch.signal.aborted)
        return { kind: "not-enough", reason: `\`${run.command}\` failed beside its last outputs` };
      await keepFinished(job, plan, records, index, tree);
      return { kind: "setup-failed", command: run.command, facts: ran.facts };
    }
    records[index] = { ...ran.record, git: await findEdits() };

    // Files with other names may take the place of the old. But if only a part of the step ran, or
    // it kept notes on its last run, a missing file is one that it did not make.
    const isStrict = ran.foundState || (run.command !== step.run && !step.isInstall);
    const wanted = expected[index]?.[isStrict ? "files" : "entries"] ?? [];
    const missing = wanted.filter((entry) => !statsOf(path.join(job.dir, bare(entry))));
    if (missing.length > 0) {
      if (ran.record.fillsCaches) await discardCaches(job);
      const reason = `\`${run.command}\` did not make ${shortList(missing, 3)} again`;
      return { kind: "not-enough", reason };
    }
  }

  // An install may rewrite a lockfile. That is neither the commit nor the agent's work.
  await slot.worktree.restore(commit);
  await copyIn(job, { ...target, thorough: false }, outputsOf(records));
  await slot.saveSetup({ steps: records, tree });
  return { kind: "done" };
}

/** Leaves the commit, the outputs that stay and the copied files. */
async function clear(job: Job, plan: readonly PlannedStep[], target: Target): Promise<void> {
  const { slot, workspace } = job;
  const kept = outputsOf(plan.map((planned) => planned.kept));
  slot.outputs.keepOnly(kept);
  slot.copies.want(workspace.copy);
  await slot.worktree.clean([...kept, ...slot.copies.made].map(literalPattern));
  for (const entry of job.isolation.outputs)
    if (!kept.includes(entry)) discard(path.resolve(job.dir, entry));

  const stale = plan.flatMap(({ run }) => run?.remove ?? []);
  remove(job, stale);
  if (stale.length > 0) await slot.outputs.changes();
  await copyIn(job, target, kept);
}

async function copyIn(job: Job, target: Target, outputs: readonly string[]): Promise<void> {
  const { slot } = job;
  await slot.copies.bringIn(job.git, target, outputs);
  // A copied file that lies inside an output is no damage to it.
  if (slot.copies.made.some(holderAmong(outputs))) await slot.outputs.changes();
}

/** A generator that fails on one candidate must not cost the next job the install before it. */
async function keepFinished(
  { slot }: Job,
  plan: readonly PlannedStep[],
  records: readonly StepRecord[],
  failed: number,
  tree: string,
): Promise<void> {
  const steps = plan.map(({ step, run }, index) =>
    run !== null && index >= failed ? blankRecord(step) : (records[index] ?? blankRecord(step)),
  );
  slot.outputs.keepOnly(outputsOf(steps));
  await slot.saveSetup({ steps, tree });
}

function remove({ dir }: Job, files: readonly string[]): void {
  for (const file of files)
    if (isRealFolder(dir, path.dirname(file))) discard(path.join(dir, file));
}
