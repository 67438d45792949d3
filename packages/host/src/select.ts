import { findRun, findTask, listRuns, listTasks, type RunRow, type Task } from "@pawl/engine";
import { PawlError } from "@pawl/errors";
import { openRepository } from "@pawl/git";
import { closest } from "fastest-levenshtein";
import type { Parts } from "./parts.ts";

/** A run by its id, or else the latest of the repository that `cwd` is in. */
export interface RunSelector {
  cwd: string;
  runId?: string;
}

export async function selectRun(
  { store, env }: Parts,
  { cwd, runId }: RunSelector,
): Promise<RunRow> {
  if (runId !== undefined) {
    const row = findRun(store, runId);
    if (row) return row;
    throw new PawlError(
      "usage",
      `There is no run ${JSON.stringify(runId)}.`,
      "`pawl status --all` lists the runs.",
    );
  }
  const { commonDir, root } = await openRepository(cwd, env);
  const runs = listRuns(store, commonDir);
  const latest = runs.find((run) => run.checkout === root) ?? runs[0];
  if (latest) return latest;
  throw new PawlError("usage", `${root} has no run yet.`, "Start one with `pawl run`.");
}

/** The named run, or else all of the repository's. */
export async function selectRuns(parts: Parts, which: RunSelector): Promise<RunRow[]> {
  if (which.runId !== undefined) return [await selectRun(parts, which)];
  return listRuns(parts.store, (await openRepository(which.cwd, parts.env)).commonDir);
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
  const nearest = closest(id.toUpperCase(), ids);
  throw new PawlError(
    "usage",
    `Run ${row.id} has no task ${JSON.stringify(id)}.`,
    `Did you mean ${JSON.stringify(nearest)}? \`pawl status\` lists the tasks.`,
  );
}
