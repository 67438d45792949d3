import path from "node:path";
import type { SetupFailure } from "@pawl/engine/ports";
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
  type Git,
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
import { bare, holderAmong, statsOf } from "./paths.ts";
import type { CacheUser } from "./pooled-worktree.ts";
import type { RequestContext } from "./request-context.ts";
import { planFromNothing, planSetup, type PlannedStep } from "./setup/plan.ts";
import { blankRecord, generatedBy, outputsOf, type StepRecord } from "./setup/record.ts";
import { runStep } from "./setup/run-step.ts";

interface Ready {
  kind: "ready";
  /** The worktree holds outputs or caches that an earlier request made. */
  reused: boolean;
}

/** What a worktree is prepared for. A candidate's ladder belongs to an attempt, which may fail. */
interface Purpose {
  user: CacheUser;
  isCandidate: boolean;
}

/**
 * Makes the worktree exactly a commit, plus what setup makes of it, the copied files and that
 * user's caches. Rungs get nothing that an agent wrote, so no leftover can help a candidate pass.
 */
export async function prepare(
  context: RequestContext,
  commit: string,
  purpose: Purpose = { user: "agent", isCandidate: false },
): Promise<Ready | SetupFailure> {
  const prepared = await recycleOrRenew(context, commit, purpose);
  if (prepared.kind === "ready" || context.watch.signal.aborted) return prepared;
  // An install's scripts may run a linter, and that may object to Pawl's own files.
  const { ending, missing } = prepared.facts;
  if (ending.kind !== "exited" || missing) return prepared;
  const removals = new Map(context.bookkeeping.map((file) => [file, null]));
  const without = await withStandIns(context.git, commit, removals);
  if (without === commit) return prepared;
  if ((await recycleOrRenew(context, without, purpose)).kind !== "ready") return prepared;
  await switchTo(context, commit);
  return { kind: "ready", reused: true };
}

/** Changes a prepared worktree to a commit that differs only in the bookkeeping. What has been built there stays. */
export async function switchTo(context: RequestContext, commit: string): Promise<void> {
  await context.pooled.worktree.restore(commit);
  const tree = await treeOf(context.git, commit);
  await copyIn(context, { commit, tree, thorough: false }, context.pooled.outputPaths);
}

async function recycleOrRenew(
  context: RequestContext,
  commit: string,
  purpose: Purpose,
): Promise<Ready | SetupFailure> {
  try {
    return await recycle(context, commit, purpose);
  } catch (error) {
    if (isDiskFull(error) || !(error instanceof GitError || isDenied(error))) throw error;
    // The last attempt left something that git cannot clean up, so start again in an empty folder.
    await context.pooled.reset();
    await context.isolation.renew();
    const reason = "what was left in the worktree could not be cleaned up";
    return recycle(context, commit, purpose, reason);
  }
}

async function recycle(
  context: RequestContext,
  commit: string,
  { user, isCandidate }: Purpose,
  whyEmpty?: string,
): Promise<Ready | SetupFailure> {
  const { pooled, workspace, bookkeeping } = context;
  const thorough = user === "rungs";
  await pooled.worktree.checkOut(commit);
  const tree = await treeOf(context.git, commit);
  const last = await pooled.lastSetup();

  await parkCaches(context, last?.steps.flatMap(({ installed }) => installed) ?? []);
  const touched = await undoAdditions(context, tree, last?.tree, thorough);
  const cachesPurged = await purgeCaches(context, commit);
  if (isCandidate) await exposeCaches(context, commit);

  const changed = last && (await changesSince(context.git, last.tree, tree));
  const whyUnknown = pooled.state.setup ? "it is not known how its last run here ended" : whyEmpty;
  let plan =
    last && changed
      ? planSetup(workspace.setup, last.steps, { changed, bookkeeping, touched, cachesPurged })
      : planFromNothing(workspace.setup, whyUnknown);

  for (;;) {
    const reused = outputsOf(plan.map(({ kept }) => kept)).length > 0 || hasRungsCaches(context);
    const outcome = await runSteps(context, plan, { commit, tree, thorough }, last?.steps ?? []);
    if (outcome.kind === "setup-failed") return outcome;
    if (outcome.kind === "done") {
      await lendCaches(context, user);
      return { kind: "ready", reused };
    }
    await pooled.worktree.checkOut(commit);
    plan = planFromNothing(workspace.setup, outcome.reason);
  }
}

/** Removes files that were added to setup's outputs. Returns the paths that are still damaged. */
async function undoAdditions(
  context: RequestContext,
  tree: string,
  lastTree: string | undefined,
  thorough: boolean,
): Promise<string[]> {
  const { outputs } = context.pooled;
  const { added, changed, removed } = await outputs.changes({ thorough });
  if (added.length === 0 || lastTree === undefined) return [...changed, ...removed];

  // The checkout itself adds to an output if the commit tracks a file there.
  const tracked = (await changesSince(context.git, lastTree, tree)) ?? [];
  const isTracked = (entry: string): boolean =>
    tracked.some((file) => `${file}/`.startsWith(`${entry}/`));
  const strays = added.filter((entry) => !isTracked(entry));
  await parkInnerCaches(context, strays);
  remove(context, strays);
  // What could not be removed was moved aside, and is an addition again.
  return [...changed, ...removed, ...(await outputs.changes()).added];
}

/** Null if the earlier tree is gone, as a failed candidate's may be. */
async function changesSince(git: Git, from: string, to: string): Promise<string[] | null> {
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

async function runSteps(
  context: RequestContext,
  plan: readonly PlannedStep[],
  target: Target,
  before: readonly StepRecord[],
): Promise<Outcome> {
  const { pooled } = context;
  const { commit, tree } = target;
  const records = plan.map(({ kept }) => kept);
  const willRun = plan.some(({ run }) => run !== null);
  const expected = plan.map(({ run }, index) => {
    const record = before[index];
    const entries = run?.isPartial && record ? [...generatedBy(record), ...run.remove] : [];
    return { entries, files: entries.flatMap((entry) => pooled.outputs.contentOf(entry)) };
  });
  if (willRun) await pooled.update({ setup: { steps: [] } });
  await clear(context, plan, target);
  if (!willRun) {
    for (const { git } of records) pooled.worktree.repeatEdits(git);
    const { setup } = pooled.state;
    if (setup && plan.length === 0) await pooled.update({ setup: null });
    else if (setup && setup.tree !== tree) await pooled.update({ setup: { ...setup, tree } });
    return { kind: "done" };
  }

  for (const [index, planned] of plan.entries()) {
    const { step, run, kept } = planned;
    // A whole step that runs again makes its edits to `.git` itself. Otherwise they are replayed.
    const isWhole = run?.command === step.run;
    if (!isWhole) pooled.worktree.repeatEdits(kept.git);
    if (run === null) continue;
    const findEdits = isWhole ? await pooled.worktree.watchRepository() : async () => kept.git;
    const others = outputsOf(records.filter((_, other) => other !== index));
    const ran = await runStep(context, planned, run, others);
    if (ran.kind === "failed") {
      const reason = `\`${run.command}\` failed with its old outputs in place`;
      if (run.isPartial && !context.watch.signal.aborted) return { kind: "not-enough", reason };
      await keepFinished(context, plan, records, index, tree);
      return { kind: "setup-failed", command: run.command, facts: ran.facts };
    }
    records[index] = { ...ran.record, git: await findEdits() };

    // A step may give its files new names, so usually only its top-level outputs must come back.
    // If it ran in part, or its own state may have made it skip work, every file must come back.
    const isStrict = ran.foundState || (run.command !== step.run && !step.isInstall);
    const wanted = expected[index]?.[isStrict ? "files" : "entries"] ?? [];
    const missing = wanted.filter((entry) => !statsOf(path.join(context.dir, bare(entry))));
    if (missing.length > 0) {
      if (ran.record.fillsCaches) await discardCaches(context);
      const reason = `\`${run.command}\` did not make ${shortList(missing, 3)} again`;
      return { kind: "not-enough", reason };
    }
  }

  // An install may rewrite a lockfile. That is neither the commit nor the agent's work.
  await pooled.worktree.restore(commit);
  await copyIn(context, { ...target, thorough: false }, outputsOf(records));
  await pooled.saveSetup({ steps: records, tree });
  return { kind: "done" };
}

/** Removes everything but the commit's files, the outputs that stay and the copied files. */
async function clear(
  context: RequestContext,
  plan: readonly PlannedStep[],
  target: Target,
): Promise<void> {
  const { pooled, workspace } = context;
  const kept = outputsOf(plan.map((planned) => planned.kept));
  pooled.outputs.keepOnly(kept);
  pooled.copies.want(workspace.copy);
  await pooled.worktree.clean([...kept, ...pooled.copies.made].map(literalPattern));
  for (const entry of context.isolation.outputs)
    if (!kept.includes(entry)) discard(path.resolve(context.dir, entry));

  const stale = plan.flatMap(({ run }) => run?.remove ?? []);
  remove(context, stale);
  if (stale.length > 0) await pooled.outputs.changes();
  await copyIn(context, target, kept);
}

async function copyIn(
  context: RequestContext,
  target: Target,
  outputs: readonly string[],
): Promise<void> {
  const { pooled } = context;
  await pooled.copies.bringIn(context.git, target, outputs);
  // A copied file that lies inside an output is no damage to it.
  if (pooled.copies.made.some(holderAmong(outputs))) await pooled.outputs.changes();
}

/** Records the steps before the failed one, so that the next request need not install again. */
async function keepFinished(
  { pooled }: RequestContext,
  plan: readonly PlannedStep[],
  records: readonly StepRecord[],
  failed: number,
  tree: string,
): Promise<void> {
  const steps = plan.map(({ step, run }, index) =>
    run !== null && index >= failed ? blankRecord(step) : (records[index] ?? blankRecord(step)),
  );
  pooled.outputs.keepOnly(outputsOf(steps));
  await pooled.saveSetup({ steps, tree });
}

function remove({ dir }: RequestContext, files: readonly string[]): void {
  for (const file of files)
    if (isRealFolder(dir, path.dirname(file))) discard(path.join(dir, file));
}
