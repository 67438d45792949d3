import {
  collectGarbage,
  listRuns,
  openRepository,
  readDiff,
  readLessons,
  readLogs,
  readTaskReport,
  type Collected,
  type Diff,
  type LogChunk,
  type TaskReport,
} from "@pawl/engine";
import type { Parts } from "./parts.ts";
import { selectRun, selectRuns, selectTask, type RunSelector } from "./select.ts";

export async function* logs(
  parts: Parts,
  which: RunSelector,
  { taskId, ...rest }: { taskId?: string; follow?: boolean; signal?: AbortSignal } = {},
): AsyncGenerator<LogChunk> {
  const row = await selectRun(parts, which);
  yield* readLogs(parts.home, parts.store, row.id, {
    ...rest,
    taskId: selectTask(parts, row, taskId)?.id,
  });
}

export async function diff(parts: Parts, which: RunSelector, taskId?: string): Promise<Diff> {
  const row = await selectRun(parts, which);
  const { git } = await openRepository(row.checkout, parts.env);
  return readDiff(git, row, selectTask(parts, row, taskId));
}

export async function task(parts: Parts, which: RunSelector, taskId: string): Promise<TaskReport> {
  const { home, store, clock, env } = parts;
  const row = await selectRun(parts, which);
  const { git } = await openRepository(row.checkout, env);
  return readTaskReport(home, store, git, row, selectTask(parts, row, taskId), clock());
}

export async function gc(
  parts: Parts,
  { all, dryRun = false, ...which }: RunSelector & { all?: boolean; dryRun?: boolean },
): Promise<Collected> {
  return collectGarbage(
    parts,
    all ? listRuns(parts.store) : await selectRuns(parts, which),
    dryRun,
  );
}

export async function lessons(
  parts: Parts,
  which: RunSelector,
): Promise<{ file: string; text: string }> {
  const { id } = await selectRun(parts, which);
  return { file: parts.home.lessons(id), text: await readLessons(parts.home, id) };
}
