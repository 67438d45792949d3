import { constants } from "node:fs";
import { open } from "node:fs/promises";
import path from "node:path";
import type { Progress } from "@pawl/engine/ports";
import { maskSecrets } from "@pawl/process";
import { glob } from "tinyglobby";
import { largestChunk, largestFile, storedName } from "../protocol/files.ts";
import { mostProgress, type Recent } from "../protocol/messages.ts";
import type { Message } from "./server-client.ts";

export type Send = <Reply = void>(route: string, message: Message<Reply>) => Promise<Reply>;

interface Sent {
  size: number;
  mtimeMs: number;
  /** The last bytes. If they are still in their place, the file has only grown. */
  tail: Buffer;
}

const mostArtifacts = 200;
const tailBytes = 256;

/** Keeps the server's copy of a job's logs and progress up to date. The files on disk are its buffer. */
export class LogUploader {
  readonly #folder: string;
  readonly #secrets: readonly string[];
  readonly #send: Send;
  readonly #sent = new Map<string, Sent>();
  readonly #recent: Recent = { count: 0, last: [] };
  #sentCount = 0;

  constructor(folder: string, secrets: readonly string[], send: Send) {
    this.#folder = folder;
    this.#secrets = secrets;
    this.#send = send;
  }

  add(progress: Progress): void {
    this.#recent.count++;
    if (this.#recent.last.push(progress) > mostProgress) this.#recent.last.shift();
  }

  /** Sends what is new. Calls must not overlap. */
  async flush(): Promise<void> {
    for (const name of await this.#list("*")) await this.#sendFile(name);
    const { count } = this.#recent;
    if (count === this.#sentCount) return;
    const body = JSON.stringify(this.#recent, (key, value: unknown) =>
      typeof value === "string" && key !== "type" && key !== "kind"
        ? maskSecrets(value, this.#secrets).slice(0, 500)
        : value,
    );
    await this.#send("progress", { method: "PUT", body: () => body });
    this.#sentCount = count;
  }

  async finish(): Promise<void> {
    // Long logs are sent again whole. One that was capped lost its middle, which comparing tails can miss.
    for (const [name, { size }] of this.#sent) if (size > largestChunk) this.#sent.delete(name);
    await this.flush();
    for (const name of (await this.#list("*/**")).slice(0, mostArtifacts))
      await this.#sendFile(name);
  }

  async #list(pattern: string): Promise<string[]> {
    const found = await glob(pattern, {
      cwd: this.#folder,
      followSymbolicLinks: false,
      expandDirectories: false,
    });
    return found.filter((name) => storedName(name, 0) !== null).sort();
  }

  async #sendFile(name: string): Promise<void> {
    // A rung may have left a link to anywhere.
    const flags = constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK;
    const file = await open(path.join(this.#folder, name), flags).catch(() => null);
    if (file === null) return;
    const read = async (from: number, to: number): Promise<Buffer<ArrayBuffer>> => {
      const { buffer, bytesRead } = await file.read(Buffer.alloc(to - from), 0, to - from, from);
      return buffer.subarray(0, bytesRead);
    };
    try {
      const stats = await file.stat();
      const { size, mtimeMs } = stats;
      const sent = this.#sent.get(name);
      if (
        !stats.isFile() ||
        size > largestFile ||
        (sent?.size === size && sent.mtimeMs === mtimeMs)
      )
        return;
      const hasGrown =
        sent &&
        name.endsWith(".log") &&
        sent.tail.equals(await read(sent.size - sent.tail.length, sent.size));
      let offset = hasGrown ? sent.size : 0;
      const tail = await read(Math.max(0, size - tailBytes), size);
      do {
        const bytes = await read(offset, Math.min(size, offset + largestChunk));
        await this.#send("file", {
          method: "PUT",
          query: { name, offset: String(offset) },
          body: () => bytes,
        });
      } while ((offset += largestChunk) < size);
      this.#sent.set(name, { size, mtimeMs, tail });
    } finally {
      await file.close();
    }
  }
}
