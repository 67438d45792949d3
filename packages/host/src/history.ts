import { setTimeout as sleep } from "node:timers/promises";
import {
  hasLiveOwner,
  listEvents,
  readDiff,
  readLessons,
  readLogs,
  readTaskReport,
  type Diff,
  type LogChunk,
  type LoggedEvent,
  type TaskReport,
} from "@pawl/engine";
import type { Parts } from "./parts.ts";
import { checkoutOf, selectRun, selectTask, type RunSelector } from "./select.ts";

export async function* events(
  parts: Parts,
  which: RunSelector,
  { after = 0, signal }: { after?: number; signal?: AbortSignal } = {},
): AsyncGenerator<LoggedEvent> {
  const same = { ...which, runId: (await selectRun(parts, which)).id };
  while (!signal?.aborted) {
    const row = await selectRun(parts, same);
    const isAtRest = row.state !== "queued" && !hasLiveOwner(row, parts.clock());
    const news = listEvents(parts.store, row.id, { after, limit: 500 });
    for (const event of news) {
      after = event.id;
      if (!signal?.aborted) yield event;
    }
    // Whoever reads these events may have resumed the run meanwhile, so it is looked at again.
    if (news.length > 0) continue;
    if (isAtRest) return;
    await sleep(50);
  }
}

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
  const { git } = await checkoutOf(parts, row, [row.checkout, which.cwd]);
  return readDiff(parts, git, row, selectTask(parts, row, taskId));
}

export async function task(parts: Parts, which: RunSelector, taskId: string): Promise<TaskReport> {
  const { home, store, clock } = parts;
  const row = await selectRun(parts, which);
  const { git } = await checkoutOf(parts, row, [row.checkout, which.cwd]);
  return readTaskReport(home, store, git, row, selectTask(parts, row, taskId), clock());
}

export async function lessons(
  parts: Parts,
  which: RunSelector,
): Promise<{ file: string; text: string }> {
  const { id } = await selectRun(parts, which);
  return { file: parts.home.lessons(id), text: await readLessons(parts.home, id) };
}
