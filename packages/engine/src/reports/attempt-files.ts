import { constants, createReadStream } from "node:fs";
import { lstat, readdir, readFile } from "node:fs/promises";
import path from "node:path";
import { glob } from "tinyglobby";
import type { Home } from "../home.ts";
import { attemptRequestId } from "../ports/request-ids.ts";
import { searchLog, type LogMatch } from "./log-search.ts";

const mostArtifacts = 200;
const largestBytes = 64 * 1024 * 1024;

/** What an attempt has left besides its logs. An agent or a rung may have written it, so no link is followed. */
export class AttemptFiles {
  readonly #folder: string;

  constructor(home: Home, { runId, taskId, attempt }: AttemptKey) {
    this.#folder = home.logs(attemptRequestId(runId, taskId, attempt));
  }

  prompt(): Promise<Buffer | null> {
    return this.#read("prompt.md");
  }

  activity(): Promise<Buffer | null> {
    return this.#read("activity.txt");
  }

  /** Screenshots, traces and reports, each under the name of its rung's log. */
  async artifacts(): Promise<string[]> {
    const found = await glob("[0-9][0-9][0-9]-*/**", {
      cwd: this.#folder,
      followSymbolicLinks: false,
      expandDirectories: false,
    });
    return found.sort().slice(0, mostArtifacts);
  }

  async artifact(name: string): Promise<Buffer | null> {
    return (await this.artifacts()).includes(name) ? this.#read(name) : null;
  }

  async #read(name: string): Promise<Buffer | null> {
    const file = path.join(this.#folder, name);
    const stats = await lstat(file).catch(() => null);
    if (!stats?.isFile() || stats.size > largestBytes) return null;
    return readFile(file, { flag: constants.O_RDONLY | constants.O_NOFOLLOW }).catch(() => null);
  }
}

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

  async search(text: string, most: number): Promise<LogMatch[]> {
    const parts = await this.parts();
    return searchLog(this.read(parts, 0, sizeOfLog(parts)), text, most);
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
