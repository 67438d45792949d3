import { PawlError } from "@pawl/errors";
import { changedFiles, listRefs, readBranch, resolveCommit, type Git } from "@pawl/git";
import { uniqueSlug } from "@pawl/process";
import { carryChange, type Carried } from "../attempt/seed.ts";
import { kindOf } from "../kinds/kind-of.ts";
import type { HandIn } from "../machines/task-events.ts";
import type { Task } from "../machines/task.ts";
import { attemptRequestId, changeRef, taskFolderOf, variablesOf } from "../ports/request-ids.ts";
import type { FolderRequest } from "../ports/runner.ts";
import { shippedAncestor } from "../shipping/ancestor.ts";
import { notWork } from "../sources/bookkeeping.ts";
import type { Store } from "../store/store.ts";
import { keepCommit } from "../tip/keep.ts";
import { startsOf } from "../tip/sync.ts";
import type { PreparedRun } from "./prepared-run.ts";

// What `pawl open` and `pawl done` work out before they touch a folder or the run. They own neither.

type Run = Pick<
  PreparedRun,
  "repository" | "row" | "tasks" | "bookkeeping" | "tools" | "inputs"
> & { store: Store };

/** The commit that keeps an attempt's change. Throws if there is none. */
export async function keptChange(
  git: Git,
  runId: string,
  task: Task,
  attempt: number,
): Promise<string> {
  const commit = await resolveCommit(git, changeRef(attemptRequestId(runId, task.id, attempt)));
  if (commit !== null) return commit;
  const kept = await keptAttempts(git, runId, task);
  throw new PawlError(
    "usage",
    attempt < 1 || attempt > Math.max(task.snapshot.context.attempt, ...kept)
      ? `${task.id} has no attempt ${attempt}.`
      : `Attempt ${attempt} of ${task.id} has no kept change: it made none, or \`pawl gc\` has removed it.`,
    kept.length > 0
      ? `Give --from one of these attempts: ${kept.join(", ")}.`
      : "Leave out --from.",
  );
}

/** In rising order. */
async function keptAttempts(git: Git, runId: string, { id }: Task): Promise<number[]> {
  const refs = await listRefs(git, changeRef(`${taskFolderOf(runId, id)}/`));
  return refs
    .map((ref) => Number(ref.split("/").at(-1)))
    .filter(Number.isInteger)
    .sort((a, b) => a - b);
}

/** What a person's folder is made of: the tip, and that attempt's change or else the last that was kept. */
export async function folderFor(
  run: Run,
  task: Task,
  from: number | undefined,
): Promise<{ request: FolderRequest; attempt: number | null; conflicts: string[] }> {
  const { repository, row, tools } = run;
  const { git } = repository;
  const attempt = from ?? (await keptAttempts(git, row.id, task)).at(-1);
  const change = attempt === undefined ? null : await keptChange(git, row.id, task, attempt);
  const { start, seed } = await carriedToTip(run, task, change, `attempt ${attempt}`);
  const request = {
    id: `${taskFolderOf(row.id, task.id)}/hand`,
    start,
    seed: seed?.commit,
    workspace: { ...(await tools.workspace(seed?.commit ?? start)), port: null },
    variables: variablesOf(row.id, task.id),
    bookkeeping: notWork(run),
  };
  const conflicts = [
    ...(kindOf(task.spec).startHoldsWork ? (task.spec.files ?? []) : []),
    ...(seed?.conflicts ?? []),
  ];
  return { request, attempt: seed && (attempt ?? null), conflicts };
}

/** A change on the tip as it is now. A ref keeps both, since a folder borrows their objects and may be open for weeks. */
export async function carriedToTip(
  run: Run,
  task: Task,
  change: string | null,
  label: string,
): Promise<{ start: string; seed: Carried | null }> {
  const { repository, row } = run;
  const start = await startFor(run, task);
  const seed = change === null ? null : await carryChange(repository.git, change, start, label);
  await keepCommit(repository, `${row.id}/open/${uniqueSlug(task.id)}`, seed?.commit ?? start);
  return { start, seed };
}

/** What a person hands in: their folder's files, else that attempt's change, else nothing. */
export async function handInFor(
  run: Run,
  task: Task,
  given: { folder: Pick<HandIn, "start" | "work"> | null; from?: number },
): Promise<HandIn> {
  const { git } = run.repository;
  const lastKept = (await keptAttempts(git, run.row.id, task)).at(-1) ?? 0;
  if (given.folder?.work.change) return { ...given.folder, lastKept };
  if (given.folder || given.from === undefined)
    return { start: await startFor(run, task), work: { change: null }, lastKept };
  const commit = await keptChange(git, run.row.id, task, given.from);
  const start = (await resolveCommit(git, `${commit}^`)) ?? commit;
  const change = { commit, files: await changedFiles(git, start, commit) };
  return { start, work: { change }, lastKept };
}

async function startFor(
  { repository: { git }, store, row, tasks, bookkeeping }: Run,
  task: Task,
): Promise<string> {
  const tip = (await readBranch(git, row.branch))?.commit ?? row.tip ?? row.baseCommit;
  const parts = { git, store, bookkeeping, record: { row, tasks } };
  return kindOf(task.spec).begin(tip, startsOf({ ...parts, ancestorOf: shippedAncestor(parts) }));
}
