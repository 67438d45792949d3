import { inspectChange, withoutCredentials, withoutSecrets } from "@pawl/contents";
import {
  changedFiles,
  mergeCommits,
  resolveCommit,
  treeOf,
  writeCommit,
  type Author,
  type Git,
  type Merge,
  type Repository,
} from "@pawl/git";
import type { Secret } from "@pawl/process";
import { kindOf, titleOf } from "../kinds/kind-of.ts";
import { changesReadProse } from "../ladder/read-prose.ts";
import { selectRungs } from "../ladder/select-rungs.ts";
import type { Tools } from "../ladder/tools.ts";
import type { Candidate, TaskEvent, Work } from "../machines/task-events.ts";
import type { Task } from "../machines/task.ts";
import type { Clock } from "../ports/clock.ts";
import type { GuardMode, RunSettings } from "../ports/settings.ts";
import { readLog, withFiles, type Bookkeeping } from "../sources/bookkeeping.ts";
import type { RunInputs } from "../sources/inputs.ts";
import { appendEntries, landedEntry } from "../sources/progress-log.ts";
import type { RunRecord } from "../store/record.ts";
import { hasMarkers } from "../tip/merge-branches.ts";
import { taskMessage } from "../tip/trailers.ts";
import { judgeChange, lostRungs, withContents, type GuardVerdict } from "./guard.ts";
import type { Stacking } from "./train.ts";

interface Parts {
  repository: Repository;
  git: Git;
  record: Pick<RunRecord, "id" | "row">;
  settings: Pick<RunSettings, "guard" | "protect" | "maxFileBytes">;
  bookkeeping: Bookkeeping;
  inputs: Pick<RunInputs, "marked">;
  tools: Tools;
  author: Author;
  clock: Clock;
  secrets: () => Secret[];
}

/** Builds the commit that would land: its parent, the attempt's change and the bookkeeping. */
export async function buildCandidate(
  parts: Parts,
  { task, work, parent, ahead }: Stacking,
): Promise<TaskEvent> {
  const { git, record, bookkeeping } = parts;
  const { attempt, start, accepted } = task.snapshot.context;
  // After `pawl gc`, git may have collected a change that a cancelled run had kept.
  if (work.change && (await resolveCommit(git, work.change.commit)) === null)
    return { type: "change.discarded" };
  const secrets = parts.secrets();
  const { otherParent, startHoldsWork, facesAllRungs } = kindOf(task.spec);
  const merge = await applyChange(git, task, work, parent);
  if (merge.conflicts.length > 0) {
    const failure = { kind: "conflict", files: withoutSecrets(merge.conflicts, secrets) } as const;
    return { type: "candidate.failed", attempt, checks: [], failure };
  }

  const changed = work.change ? await changedFiles(git, start ?? parent, work.change.commit) : [];
  const parents: Candidate["parents"] = otherParent ? [parent, otherParent] : [parent];
  const guarded = await (startHoldsWork
    ? guardAgentsEdits(parts, task, changed, merge.tree, parents)
    : guard(parts, task, changed, parent, merge.tree));
  const [from, to] =
    startHoldsWork && start ? [start, work.change?.commit ?? start] : [parent, merge.tree];
  const [base, { maxFileBytes }] = [record.row.baseCommit, parts.settings];
  const unfit = await inspectChange(git, { from, to, base, secrets, maxFileBytes });
  const verdict = withContents(guarded, unfit, work, accepted);
  const { fewerTests, retiresRungs } = verdict;
  // The guard quotes names and lines of the change.
  const { failure, flags } = await withoutCredentials(
    { failure: verdict.failure, flags: verdict.flags },
    secrets,
  );
  if (failure) return { type: "candidate.failed", attempt, checks: [], failure };

  const ladder = await parts.tools.ladder(
    retiresRungs ? [merge.tree] : [parent, merge.tree],
    task.spec,
  );
  const isRead = await changesReadProse(git, merge.tree, changed, ladder, bookkeeping.paths);
  const { rungs, skipped } = selectRungs(ladder, changed, { facesAllRungs, isRead });
  const files = new Map<string, Uint8Array>();
  if (bookkeeping.plan !== null) files.set(bookkeeping.plan, parts.inputs.marked([...ahead, task]));
  if (bookkeeping.log !== null) {
    const log = await readLog(parts.repository, otherParent ? merge.tree : parent, bookkeeping.log);
    const entry = withoutSecrets(landedEntry(task, rungs, parts.clock(), skipped), secrets);
    files.set(bookkeeping.log, appendEntries(log, bookkeeping.log, [entry]));
  }
  const title = withoutSecrets(titleOf(task), secrets);
  const commit = await writeCommit(git, parts.author, {
    tree: await withFiles(git, merge.tree, files),
    parents,
    message: taskMessage(record.id, { ...task.spec, title }, rungs),
  });
  const candidate = { commit, parents, rungs, skipped, flags, fewerTests };
  return { type: "candidate.built", attempt, candidate };
}

async function guard(
  parts: Parts,
  { spec, snapshot }: Task,
  files: string[],
  parent: string,
  tree: string,
): Promise<GuardVerdict> {
  const { guard: configured, protect } = parts.settings;
  const mode = snapshot.context.accepted
    ? "warn"
    : ((spec.guard as GuardMode | undefined) ?? configured);
  const { tools } = parts;
  const findings =
    mode === "off" ? [] : await tools.findings(parts.record.row.baseCommit, parent, tree, spec);
  if (!findings.some(({ kind, weight }) => kind === "changed-check" && weight === "hit")) {
    findings.push(...lostRungs(await tools.ladder([parent]), await tools.ladder([tree]), files));
  }
  return judgeChange({ mode, protect, task: spec }, files, findings);
}

/** What the start already held, such as the base's side of a merge, is not the agent's doing. */
async function guardAgentsEdits(
  parts: Parts,
  task: Task,
  files: string[],
  tree: string,
  parents: readonly string[],
): Promise<GuardVerdict> {
  const hits: string[] = [];
  for (const file of task.spec.files ?? []) {
    if (await hasMarkers(parts.git, file, tree, parents))
      hits.push(`${file} still has conflict markers.`);
  }
  const verdict = await guard(parts, task, files, task.snapshot.context.start ?? tree, tree);
  const failure =
    hits.length > 0 ? { kind: "guard" as const, hits, waivable: false } : verdict.failure;
  return { ...verdict, failure, fewerTests: "off", retiresRungs: true };
}

async function applyChange(git: Git, task: Task, { change }: Work, parent: string): Promise<Merge> {
  const { start } = task.snapshot.context;
  const head = change?.commit ?? (kindOf(task.spec).startHoldsWork ? start : null);
  if (head && start !== parent) return mergeCommits(git, parent, head);
  return { tree: await treeOf(git, head ?? parent), conflicts: [] };
}
