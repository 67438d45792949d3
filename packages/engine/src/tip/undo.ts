import { withoutSecrets } from "@pawl/contents";
import { PawlError } from "@pawl/errors";
import { isAncestor, writeCommit, type Git, type Repository } from "@pawl/git";
import { shortList, type Secret } from "@pawl/process";
import { kindOf, titleOf } from "../kinds/kind-of.ts";
import type { Undoing } from "../kinds/kind.ts";
import { withRevisions } from "../kinds/revision.ts";
import { openUndoOf, undoSpec } from "../kinds/undo.ts";
import type { Climb } from "../ladder/ladder.ts";
import { regressions } from "../ladder/ratchet.ts";
import { explainFailure } from "../machines/failure.ts";
import type { Undo } from "../machines/run-events.ts";
import { missingStop, RunStop } from "../machines/stop.ts";
import type { Task } from "../machines/task.ts";
import { revertDraft } from "../messages/drafts.ts";
import type { Clock } from "../ports/clock.ts";
import type { Rung } from "../ports/verifier.ts";
import { readLog, withFiles } from "../sources/bookkeeping.ts";
import type { RunInputs } from "../sources/inputs.ts";
import { withPlan } from "../sources/plan-files.ts";
import { appendEntries, undoneEntry } from "../sources/progress-log.ts";
import type { TipParts } from "./parts.ts";
import { allowedInRevert, revertOnto } from "./revert.ts";
import type { SyncParts } from "./sync.ts";

export interface UndoParts extends SyncParts, Pick<TipParts, "tools"> {
  repository: Repository;
  inputs: Pick<RunInputs, "marked">;
  clock: Clock;
  secrets: () => Secret[];
}

/** Lands a revert of the task and its revisions if that verifies, and else has an agent make it. */
export async function undoTask(parts: UndoParts, undo: Undo): Promise<void> {
  const { record, watch } = parts;
  const isAsked = (): boolean =>
    record.row.snapshot.context.undosAsked?.some(({ id }) => id === undo.id) ?? false;
  try {
    while (isAsked() && !watch.signal.aborted) await tryUndo(parts, undo);
  } catch (error) {
    // The user is told that it has failed, so it must not happen by itself at the next start.
    if (error instanceof RunStop || error instanceof PawlError) {
      const { cure = "" } = error instanceof RunStop ? error.stop : error;
      const failed = { result: "failed", message: error.message, cure } as const;
      record.sendToRun({ type: "run.undone", undone: undo.id, dependents: [], ...failed });
    }
    throw error;
  }
}

async function tryUndo(parts: UndoParts, undo: Undo): Promise<void> {
  const { git, record, settings, bookkeeping, tools, ladder, watch } = parts;
  const tip = await parts.tip.find();
  // Only the ratchet needs a known tip climbed first. Without it, the revert may be what mends a red one.
  if (tip !== record.tip || (settings.ratchet && tip !== parts.tip.facts?.commit))
    return parts.tip.adopt(tip);

  const task = record.task(undo.id);
  const event = {
    type: "run.undone",
    undone: undo.id,
    dependents: dependentsOf(record.tasks, undo.id),
  } as const;
  const open = openUndoOf(record.tasks, undo.id);
  if (open) return void record.sendToRun({ ...event, result: "task", task: open.id });
  // The revert was on the branch already, as after a crash.
  if (!task?.snapshot.context.commit) {
    const commit = task?.snapshot.context.undoneBy ?? tip;
    return void record.sendToRun({ ...event, result: "reverted", commit });
  }

  const undone = withRevisions(record.tasks, undo.id).filter(
    ({ snapshot }) => snapshot.context.commit,
  );
  const commits = await newestFirst(
    git,
    undone.flatMap(({ snapshot }) => snapshot.context.commit ?? []),
  );
  const handToAgent = (problem: string, conflicts: string[]): void =>
    record.write(() => {
      const spec = undoSpec(record.look(), task.spec, { ...undo, commits }, { problem, conflicts });
      record.addTask(spec);
      for (const { id } of withRevisions(record.tasks, undo.id))
        if (id !== undo.id) record.send(id, { type: "task.skipped", by: "undo" });
      record.notice(
        "warning",
        `${undo.id} cannot be reverted as it is, so ${spec.id} is added. ${problem}`,
      );
      record.sendToRun({ ...event, result: "task", task: spec.id });
    });

  const { tree, conflicts } = await revertOnto(git, bookkeeping, tip, commits);
  if (conflicts.length > 0) {
    const problem = `Later work conflicts with the revert, and git's markers are in these files where it could place any: ${shortList(conflicts, 50)}.`;
    return handToAgent(problem, conflicts);
  }
  const rungs = await tools.finalLadder(
    tree,
    record.tasks.filter((other) => !undone.includes(other)),
  );
  const commit = await writeRevert(parts, task, { ...undo, commits }, { tree, rungs, undone });
  if (watch.signal.aborted) return;
  const climbed = await climbRevert(
    parts,
    commit,
    commits,
    await ladder.climb(commit, watch, { rungs }),
  );
  if (climbed.kind === "interrupted") return;
  if (climbed.kind === "green") {
    await parts.tip.landRevert(commit, { ...undo, commits }, climbed, {
      ...event,
      result: "reverted",
      commit,
    });
    return;
  }
  const { failure } = climbed;
  if (failure.kind === "rung" && failure.missing) throw missingStop(failure);
  handToAgent(explainFailure("The revert applies cleanly, but the result is red.", failure), []);
}

async function writeRevert(
  parts: UndoParts,
  task: Task,
  undo: Undoing,
  { tree, rungs, undone }: { tree: string; rungs: Rung[]; undone: Task[] },
): Promise<string> {
  const { git, repository, record, bookkeeping, inputs, author, clock, secrets } = parts;
  const title = withoutSecrets(titleOf(task), secrets());
  const draft = revertDraft(record.id, title, undo, rungs, kindOf(task.spec).closes);
  const files = new Map<string, Uint8Array>();
  const plan = bookkeeping.plan === null ? null : inputs.marked([], undone);
  const marked = plan ? await withPlan(git, tree, bookkeeping, plan, record.row.base) : tree;
  if (bookkeeping.log !== null) {
    const log = await readLog(repository, record.tip, bookkeeping.log);
    const entry = withoutSecrets(undoneEntry(task, undo, clock()), secrets());
    files.set(bookkeeping.log, appendEntries(log, bookkeeping.log, [entry]));
  }
  return writeCommit(git, author, {
    tree: await withFiles(git, marked, files),
    parents: [record.tip],
    message: await parts.messages.word(draft, record, parts.watch.signal),
  });
}

/** Under the ratchet, a revert is red only for failures that were not there before the task. */
async function climbRevert(
  parts: UndoParts,
  revert: string,
  commits: readonly string[],
  climbed: Climb,
): Promise<Climb> {
  const { record, tip, ladder, watch } = parts;
  const known = await tip.baseline.allowedOn(record.tip, revert);
  if (climbed.kind !== "green" || regressions(known, climbed.results).length === 0) return climbed;
  const climbOn = (other: string): Promise<Climb> => ladder.climb(other, watch);
  const allowed = await allowedInRevert(parts, climbOn, revert, commits, known);
  if (allowed === null) return { kind: "interrupted" };
  const [failure] = regressions(allowed, climbed.results);
  return failure ? { ...climbed, kind: "red", failure } : climbed;
}

/** The landed tasks that need it, directly or through others. Its revisions are undone with it. */
function dependentsOf(tasks: readonly Task[], id: string): string[] {
  const neededBy = new Map<string, string[]>();
  for (const { spec } of tasks)
    for (const needed of spec.dependsOn)
      neededBy.set(needed, [...(neededBy.get(needed) ?? []), spec.id]);
  const reached = new Set([id]);
  for (const each of reached) for (const other of neededBy.get(each) ?? []) reached.add(other);
  const own = withRevisions(tasks, id);
  return tasks
    .filter((task) => reached.has(task.id) && !own.includes(task) && task.snapshot.context.commit)
    .map((task) => task.id);
}

/** They are all on one line of history. */
async function newestFirst(git: Git, commits: readonly string[]): Promise<string[]> {
  const sorted: string[] = [];
  for (const commit of commits) {
    const isNewer = await Promise.all(sorted.map((other) => isAncestor(git, commit, other)));
    sorted.splice(isNewer.filter(Boolean).length, 0, commit);
  }
  return sorted;
}
