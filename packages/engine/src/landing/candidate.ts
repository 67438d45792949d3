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
import { shortList, type Secret } from "@pawl/process";
import { kindOf, titleOf } from "../kinds/kind-of.ts";
import { withRevisions } from "../kinds/revision.ts";
import { changesReadProse } from "../ladder/read-prose.ts";
import { selectRungs } from "../ladder/select-rungs.ts";
import type { Tools } from "../ladder/tools.ts";
import type { Candidate, TaskEvent, Work } from "../machines/task-events.ts";
import type { Task } from "../machines/task.ts";
import { taskDraft } from "../messages/drafts.ts";
import type { Messages } from "../messages/messages.ts";
import type { Clock } from "../ports/clock.ts";
import type { GuardMode, RunSettings } from "../ports/settings.ts";
import { readLog, withFiles, type Bookkeeping } from "../sources/bookkeeping.ts";
import type { RunInputs } from "../sources/inputs.ts";
import { withPlan } from "../sources/plan-files.ts";
import { appendEntries, landedEntry } from "../sources/progress-log.ts";
import type { RunRecord } from "../store/record.ts";
import { inheritedLeaks, leftInPlace, withHits, withMarkers } from "./carried.ts";
import { guardChange, lostRungs, withContents, type GuardVerdict } from "./guard.ts";
import type { Stacking } from "./train.ts";

interface Parts {
  repository: Repository;
  git: Git;
  record: Pick<RunRecord, "id" | "row" | "tasks" | "warnOnce">;
  settings: Pick<RunSettings, "guard" | "protect" | "maxFileBytes">;
  bookkeeping: Bookkeeping;
  inputs: Pick<RunInputs, "marked">;
  tools: Tools;
  author: Author;
  messages: Messages;
  signal: AbortSignal;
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
  const { otherParent, startHoldsWork, facesAllRungs, undoes } = kindOf(task.spec);
  const merge = await applyChange(git, task, work, parent);
  if (merge.conflicts.length > 0) {
    const failure = { kind: "conflict", files: withoutSecrets(merge.conflicts, secrets) } as const;
    return { type: "candidate.failed", attempt, checks: [], failure };
  }

  const changed = work.change ? await changedFiles(git, start ?? parent, work.change.commit) : [];
  const parents: Candidate["parents"] = otherParent ? [parent, otherParent] : [parent];
  const found = await (startHoldsWork
    ? guardAgentsEdits(parts, task, changed, merge.tree, parents)
    : guard(parts, task, changed, parent, merge.tree));
  // A change that has been carried onto a newer tip may have come with git's markers.
  const isCarried = work.isSeeded || work.by === "person";
  const marked =
    isCarried && !startHoldsWork ? await withMarkers(git, changed, merge.tree, [parent]) : [];
  const left = undoes && (await leftInPlace(git, bookkeeping, undoes, [parent, merge.tree]));
  const stays = left?.files.length
    ? [`The revert leaves these files of ${undoes?.id} as they are: ${shortList(left.files, 10)}.`]
    : [];
  const guarded = withHits(withHits(found, marked, accepted), stays, accepted || !left?.isAll);
  const inherited = isCarried ? await inheritedLeaks(git, task, work, secrets) : [];
  const [from, to] =
    startHoldsWork && start ? [start, work.change?.commit ?? start] : [parent, merge.tree];
  const [base, { maxFileBytes }] = [record.row.baseCommit, parts.settings];
  const unfit = await inspectChange(git, { from, to, base, secrets, maxFileBytes });
  const verdict = withContents(guarded, [...inherited, ...unfit], work, accepted);
  const { retiresRungs } = verdict;
  // The guard quotes names and lines of the change.
  const { failure, flags, findings } = await withoutCredentials(verdict, secrets);
  if (failure) return { type: "candidate.failed", attempt, checks: [], failure };

  const ladder = await parts.tools.ladder(
    retiresRungs ? [merge.tree] : [parent, merge.tree],
    task.spec,
  );
  const isRead = await changesReadProse(git, merge.tree, changed, ladder, bookkeeping.paths);
  const { rungs, skipped } = selectRungs(ladder, changed, { facesAllRungs, isRead });
  const files = new Map<string, Uint8Array>();
  const undone = undoes ? withRevisions(record.tasks, undoes.id) : [];
  const plan = bookkeeping.plan === null ? null : parts.inputs.marked([...ahead, task], undone);
  const withMarks = plan
    ? await withPlan(git, merge.tree, bookkeeping, plan, record.row.base)
    : merge.tree;
  if (bookkeeping.log !== null) {
    const log = await readLog(parts.repository, otherParent ? merge.tree : parent, bookkeeping.log);
    const entry = withoutSecrets(landedEntry(task, rungs, parts.clock(), skipped), secrets);
    files.set(bookkeeping.log, appendEntries(log, bookkeeping.log, [entry]));
  }
  const draft = taskDraft(record.id, task.spec, { title: titleOf(task), work, rungs });
  const commit = await writeCommit(git, parts.author, {
    tree: await withFiles(git, withMarks, files),
    parents,
    message: await parts.messages.word(draft, record, parts.signal),
  });
  const fewerTests = startHoldsWork ? "off" : modeOf(parts, task);
  const candidate: Candidate = { commit, parents, rungs, skipped, flags, findings, fewerTests };
  return { type: "candidate.built", attempt, candidate };
}

function modeOf({ settings }: Parts, { spec, snapshot }: Task): GuardMode {
  const mode = (spec.guard as GuardMode | undefined) ?? settings.guard;
  return snapshot.context.accepted ? "warn" : mode;
}

async function guard(
  parts: Parts,
  task: Task,
  files: string[],
  parent: string,
  tree: string,
): Promise<GuardVerdict> {
  const { tools, settings } = parts;
  const findings = await tools.findings(parent, tree, task.spec);
  const lost = lostRungs(await tools.ladder([parent]), await tools.ladder([tree]), files).filter(
    ({ rung }) => !findings.some((finding) => finding.rung === rung && finding.weight === "hit"),
  );
  const rules = { mode: modeOf(parts, task), protect: settings.protect, task: task.spec };
  // A start with conflict markers in it is nothing to experiment on.
  const experiments = !kindOf(task.spec).startHoldsWork;
  return guardChange(rules, files, [...findings, ...lost], { experiments });
}

/** What the start already held, such as the base's side of a merge, is not the agent's doing. */
async function guardAgentsEdits(
  parts: Parts,
  task: Task,
  files: string[],
  tree: string,
  parents: readonly string[],
): Promise<GuardVerdict> {
  const hits = await withMarkers(parts.git, task.spec.files ?? [], tree, parents);
  const verdict = await guard(parts, task, files, task.snapshot.context.start ?? tree, tree);
  const failure =
    hits.length > 0 ? { kind: "guard" as const, hits, waivable: false } : verdict.failure;
  return { ...verdict, failure, retiresRungs: true };
}

async function applyChange(git: Git, task: Task, { change }: Work, parent: string): Promise<Merge> {
  const { start } = task.snapshot.context;
  const head = change?.commit ?? (kindOf(task.spec).startHoldsWork ? start : null);
  if (head && start !== parent) return mergeCommits(git, parent, head);
  return { tree: await treeOf(git, head ?? parent), conflicts: [] };
}
