import { constants } from "node:fs";
import { lstat, readFile } from "node:fs/promises";
import path from "node:path";
import { glob } from "tinyglobby";
import type { Home } from "../home.ts";
import { attemptRequestId } from "../ports/request-ids.ts";
import type { AttemptKey } from "./attempt-log.ts";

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
