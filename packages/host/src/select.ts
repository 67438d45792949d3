import { existsSync } from "node:fs";
import {
  findRun,
  findTask,
  followBranches,
  followFolder,
  followReverts,
  hasLiveOwner,
  listRuns,
  listTasks,
  openProject,
  ProjectGone,
  type RunRow,
  type Task,
} from "@pawl/engine";
import { PawlError } from "@pawl/errors";
import { openRepository, type Repository } from "@pawl/git";
import { outOfFolder } from "./out-of-folder.ts";
import type { Parts } from "./parts.ts";
import { suggestTask } from "./suggest.ts";

/** A run by its id, or else the latest of the repository that `cwd` is in. */
export interface RunSelector {
  cwd: string;
  runId?: string;
}

export async function selectRun(parts: Parts, which: RunSelector): Promise<RunRow> {
  const { cwd, runId } = await outOfFolder(parts.store, which);
  if (runId !== undefined) return selectById(parts, cwd, runId);
  const { commonDir, root } = await openFollowed(parts, cwd);
  const runs = listRuns(parts.store, commonDir);
  const latest = runs.find((run) => run.checkout === root) ?? runs[0];
  if (latest) return latest;
  throw new PawlError("usage", `${root} has no run yet.`, "Start one with `pawl run`.");
}

async function selectById(parts: Parts, cwd: string, runId: string): Promise<RunRow> {
  const row = findRun(parts.store, runId);
  if (!row) {
    throw new PawlError(
      "usage",
      `There is no run ${JSON.stringify(runId)}.`,
      "`pawl status --all` lists the runs.",
    );
  }
  // Such a run is asked for many times a second, and its owner follows its branch.
  const isActive = row.state === "queued" || hasLiveOwner(row, parts.clock());
  if (isActive && existsSync(row.repository)) return row;
  for (const folder of new Set([cwd, row.checkout])) {
    // Its status can be read even if its project is gone.
    const found = await openFollowed(parts, folder, runId).catch(nullIfKnown);
    if (found?.commonDir === findRun(parts.store, runId)?.repository) break;
  }
  return findRun(parts.store, runId) ?? row;
}

/** The named run, or else all of the repository's. */
export async function selectRuns(parts: Parts, which: RunSelector): Promise<RunRow[]> {
  if (which.runId !== undefined) return [await selectRun(parts, which)];
  return listRuns(parts.store, (await openFollowed(parts, which.cwd)).commonDir);
}

/** Opens a repository, and brings what is stored in line with its moves and renames, and with reverts on the branch of that run or the latest. */
export async function openFollowed(parts: Parts, cwd: string, runId?: string): Promise<Repository> {
  const repository = await openRepository(cwd, parts.env);
  await followFolder(parts, repository);
  await followBranches(parts.store, repository);
  const latest = listRuns(parts.store, repository.commonDir).find(({ id }) => id === (runId ?? id));
  if (latest && !hasLiveOwner(latest, parts.clock()))
    await followReverts(parts, repository.git, latest);
  return repository;
}

/** The first of these folders that is a checkout of the run's own repository. */
export async function checkoutOf(
  parts: Parts,
  row: RunRow,
  folders: readonly string[],
): Promise<Repository> {
  let problem: PawlError | null = null;
  for (const folder of new Set(folders)) {
    try {
      const repository = await openProject(parts, folder);
      if (repository.commonDir === findRun(parts.store, row.id)?.repository) return repository;
    } catch (error) {
      if (!(error instanceof PawlError)) throw error;
      if (folder === row.checkout && existsSync(folder)) problem = error;
    }
  }
  throw problem ?? new ProjectGone(row);
}

/** For a folder that need not be a repository. A fault in Pawl is still thrown. */
export function nullIfKnown(error: unknown): null {
  if (error instanceof PawlError) return null;
  throw error;
}

export function selectTask(parts: Parts, row: RunRow, id: string): Task;
export function selectTask(parts: Parts, row: RunRow, id: string | undefined): Task | undefined;
export function selectTask(
  { store }: Parts,
  row: RunRow,
  id: string | undefined,
): Task | undefined {
  if (id === undefined) return undefined;
  const task = findTask(store, row.id, id);
  if (task) return task;
  const ids = listTasks(store, row.id).map((known) => known.id);
  throw new PawlError(
    "usage",
    `Run ${row.id} has no task ${JSON.stringify(id)}.`,
    suggestTask(id, ids),
  );
}
