import { createReadStream } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Home } from "../home.ts";
import { hasLiveOwner } from "../store/ownership.ts";
import { attemptRequestId, baseRequestId } from "../ports/request-ids.ts";
import { listEvents } from "../store/events.ts";
import { findRun } from "../store/runs.ts";
import type { Store } from "../store/store.ts";

/** Whole lines of one log, as the program wrote them. */
export interface LogChunk {
  taskId: string | null;
  attempt: number | null;
  /** `setup`, `agent` or a rung. */
  name: string;
  text: string;
}

export interface LogOptions {
  taskId?: string;
  /** Go on until the run has no owner. */
  follow?: boolean;
  signal?: AbortSignal;
}

interface Source {
  taskId: string | null;
  attempt: number | null;
  folder: string;
}

const pollMs = 200;

/** The logs of a run or of one task, in the order in which they were written. */
export async function* readLogs(
  home: Home,
  store: Store,
  runId: string,
  { taskId, follow, signal }: LogOptions,
): AsyncGenerator<LogChunk> {
  const base = { taskId: null, attempt: null, folder: home.logs(baseRequestId(runId)) };
  const sources = new Map<string | null, Source>(taskId === undefined ? [[null, base]] : []);
  const offsets = new Map<string, number>();
  let after = 0;

  while (!signal?.aborted) {
    const row = findRun(store, runId);
    const last = !follow || !row || !hasLiveOwner(row, Date.now());
    const due = [...sources.values()];
    for (const event of listEvents(store, runId, { taskId, after })) {
      after = event.id;
      if (event.type === "attempt.started") {
        const folder = home.logs(attemptRequestId(runId, event.taskId, event.attempt));
        const source = { taskId: event.taskId, attempt: event.attempt, folder };
        due.push(source);
        sources.set(event.taskId, source);
      } else if (event.type === "candidate.landed") {
        sources.delete(event.taskId);
      }
    }

    for (const { folder, ...source } of due) {
      const names = (await readdir(folder).catch(() => []))
        .filter((name) => name.endsWith(".log"))
        .sort();
      for (const [index, name] of names.entries()) {
        const file = path.join(folder, name);
        const ended =
          last || index < names.length - 1 || sources.get(source.taskId)?.folder !== folder;
        for await (const lines of newLines(file, offsets, ended)) {
          yield { ...source, name: name.replace(/^\d+-|\.log$/g, ""), text: lines };
        }
      }
    }
    if (last) return;
    await sleep(pollMs);
  }
}

/** A line that is still being written is left for the next pass. */
async function* newLines(
  file: string,
  offsets: Map<string, number>,
  ended: boolean,
): AsyncGenerator<string> {
  // A log that reaches its cap is cut in the middle, and goes on from its new end.
  let offset = Math.min(offsets.get(file) ?? 0, (await stat(file)).size);
  offsets.set(file, offset);
  let rest = Buffer.alloc(0);
  for await (const chunk of createReadStream(file, { start: offset }) as AsyncIterable<Buffer>) {
    const bytes = Buffer.concat([rest, chunk]);
    const end = bytes.lastIndexOf("\n") + 1;
    rest = bytes.subarray(end);
    offsets.set(file, (offset += end));
    if (end > 0) yield bytes.toString("utf8", 0, end);
  }
  if (ended && rest.length > 0) {
    offsets.set(file, offset + rest.length);
    yield `${rest.toString()}\n`;
  }
}
