import { changedFiles, mergeCommits, treeOf, writeCommit, type Merge } from "@pawl/git";
import { readLog, withFiles } from "../sources/bookkeeping.ts";
import { hasMarkers } from "../tip/conflicts.ts";
import { markedPlan } from "../sources/marked-plan.ts";
import { appendEntries, landedEntry } from "../sources/progress-log.ts";
import { taskMessage } from "../tip/trailers.ts";
import { inspectChange } from "../contents/inspect.ts";
import { withoutCredentials, withoutSecrets } from "../contents/mask.ts";
import { selectRungs } from "../ladder/select-rungs.ts";
import type { ActiveRun } from "../run/active-run.ts";
import type { Candidate, TaskEvent, Work } from "../machines/task-events.ts";
import { titleOf, type Task } from "../machines/task.ts";
import { withContents } from "./contents.ts";
import { judgeChange, lostRungs, type GuardMode, type GuardVerdict } from "./guard.ts";
import type { Boarding } from "./train.ts";

/** Builds the commit that would land: its parent, the attempt's change and the bookkeeping. */
export async function buildCandidate(
  run: ActiveRun,
  { task, work, parent, ahead }: Boarding,
): Promise<TaskEvent> {
  const { git, record, bookkeeping } = run;
  const { attempt, start, accepted } = task.snapshot.context;
  const secrets = run.secrets();
  const merge = await applyChange(run, task, work, parent);
  if (merge.conflicts.length > 0) {
    return {
      type: "candidate.failed",
      attempt,
      checks: [],
      failure: { kind: "conflict", files: withoutSecrets(merge.conflicts, secrets) },
    };
  }

  const changed = work.change ? await changedFiles(git, start ?? parent, work.change.commit) : [];
  const { merges } = task.spec;
  const guarded = await (merges
    ? guardMerge(run, task, changed, merge.tree, [parent, merges])
    : guard(run, task, changed, parent, merge.tree));
  // A merge starts with both sides in it, and what came from the base is not the agent's doing.
  const [from, to] = merges && start ? [start, work.change?.commit ?? start] : [parent, merge.tree];
  const { maxFileBytes } = run.settings;
  const unfit = await inspectChange(git, {
    from,
    to,
    base: record.row.baseCommit,
    secrets,
    maxFileBytes,
  });
  const verdict = withContents(guarded, unfit, work, accepted);
  const { fewerTests, retiresRungs } = verdict;
  // The guard quotes names and lines of the change.
  const { failure, flags } = await withoutCredentials(
    { failure: verdict.failure, flags: verdict.flags },
    secrets,
  );
  const parents: Candidate["parents"] = merges ? [parent, merges] : [parent];
  if (failure) return { type: "candidate.failed", attempt, checks: [], failure };

  const ladder = await run.tools.ladder(
    retiresRungs ? [merge.tree] : [parent, merge.tree],
    task.spec,
  );
  const { rungs, skipped } = selectRungs(ladder, changed, { isRepair: task.spec.repair });
  const files = new Map<string, Uint8Array>();
  if (bookkeeping.plan !== null) files.set(bookkeeping.plan, markedPlan(run, [...ahead, task]));
  if (bookkeeping.log !== null) {
    const log = await readLog(run.repository, merges ? merge.tree : parent, bookkeeping.log);
    const entry = withoutSecrets(landedEntry(task, rungs, run.clock(), skipped), secrets);
    files.set(bookkeeping.log, appendEntries(log, bookkeeping.log, [entry]));
  }
  const commit = await writeCommit(git, run.author, {
    tree: await withFiles(git, merge.tree, files),
    parents,
    message: taskMessage(
      record.id,
      { ...task.spec, title: withoutSecrets(titleOf(task), secrets) },
      rungs,
    ),
  });
  return {
    type: "candidate.built",
    attempt,
    candidate: { commit, parents, rungs, skipped, flags, fewerTests },
  };
}

async function guard(
  run: ActiveRun,
  { spec, snapshot }: Task,
  files: string[],
  parent: string,
  tree: string,
): Promise<GuardVerdict> {
  const { guard: configured, protect } = run.settings;
  const mode = snapshot.context.accepted
    ? "warn"
    : ((spec.guard as GuardMode | undefined) ?? configured);
  const { tools } = run;
  const findings =
    mode === "off" ? [] : await tools.findings(run.record.row.baseCommit, parent, tree, spec);
  if (!findings.some(({ kind, weight }) => kind === "changed-check" && weight === "hit")) {
    findings.push(...lostRungs(await tools.ladder([parent]), await tools.ladder([tree]), files));
  }
  return judgeChange({ mode, protect, task: spec }, files, findings);
}

/** What came from the base is its authors' business, so only the agent's own edits are looked at. */
async function guardMerge(
  run: ActiveRun,
  task: Task,
  files: string[],
  tree: string,
  parents: [string, string],
): Promise<GuardVerdict> {
  const hits: string[] = [];
  for (const file of task.spec.files ?? []) {
    if (await hasMarkers(run.git, file, tree, parents))
      hits.push(`${file} still has conflict markers.`);
  }
  const verdict = await guard(run, task, files, task.snapshot.context.start ?? tree, tree);
  const failure =
    hits.length > 0 ? { kind: "guard" as const, hits, waivable: false } : verdict.failure;
  return { ...verdict, failure, fewerTests: "off", retiresRungs: true };
}

async function applyChange(run: ActiveRun, task: Task, work: Work, parent: string): Promise<Merge> {
  const { start } = task.snapshot.context;
  if (task.spec.merges && start) return mergeCommits(run.git, parent, work.change?.commit ?? start);
  if (work.change && task.snapshot.context.start !== parent) {
    return mergeCommits(run.git, parent, work.change.commit);
  }
  return { tree: await treeOf(run.git, work.change?.commit ?? parent), conflicts: [] };
}
