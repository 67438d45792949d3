import { createReadStream } from "node:fs";
import { lstat, readdir } from "node:fs/promises";
import path from "node:path";
import type { Home } from "../home.ts";
import { attemptRequestId } from "../ports/request-ids.ts";

export interface AttemptKey {
  runId: string;
  taskId: string;
  attempt: number;
}

/** The output of setup, the agent or a rung. */
export interface LogPart {
  /** Numbered in order, as in `002-agent`. */
  name: string;
  size: number;
}

/** An attempt's logs as one text: the parts in order, with nothing between them. It grows at its end. */
export class AttemptLog {
  readonly #folder: string;
  readonly #only: string | undefined;

  constructor(home: Home, { runId, taskId, attempt }: AttemptKey, only?: string) {
    this.#folder = home.logs(attemptRequestId(runId, taskId, attempt));
    this.#only = only;
  }

  async parts(): Promise<LogPart[]> {
    const parts: LogPart[] = [];
    for (const file of (await readdir(this.#folder).catch((): string[] => [])).sort()) {
      const name = /^(.+)\.log$/.exec(file)?.[1];
      if (name === undefined || name !== (this.#only ?? name)) continue;
      // Never through a link, which an agent could point anywhere.
      const stats = await lstat(path.join(this.#folder, file)).catch(() => null);
      if (stats?.isFile()) parts.push({ name, size: stats.size });
    }
    return parts;
  }

  /** From `start` up to but not including `end`. */
  async *read(parts: readonly LogPart[], start: number, end: number): AsyncGenerator<Uint8Array> {
    let offset = 0;
    for (const { name, size } of parts) {
      const range = { start: Math.max(0, start - offset), end: Math.min(size, end - offset) - 1 };
      offset += size;
      if (range.start <= range.end)
        yield* createReadStream(path.join(this.#folder, `${name}.log`), range);
    }
  }
}

export function sizeOfLog(parts: readonly LogPart[]): number {
  return parts.reduce((sum, { size }) => sum + size, 0);
}
