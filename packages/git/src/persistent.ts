import type { ChildProcessWithoutNullStreams } from "node:child_process";
import type { Socket } from "node:net";

/** The length of the answer that starts with these bytes, or null until enough has arrived. */
export type Framing = (start: Buffer) => number | null;

/** How long an idle git is kept: enough for an attempt's steps, without holding deleted packs open. */
const lingerMs = 1000;

/** A git process that answers many requests, since starting one costs as much as fifty answers. */
export class PersistentGit {
  readonly #start: () => ChildProcessWithoutNullStreams;
  readonly #fail: (stderr: string) => Error;
  #lastTurn: Promise<void> = Promise.resolve();
  #child: ChildProcessWithoutNullStreams | null = null;
  #linger: NodeJS.Timeout | undefined;

  constructor(start: () => ChildProcessWithoutNullStreams, fail: (stderr: string) => Error) {
    this.#start = start;
    this.#fail = fail;
  }

  /** Git refuses a request by exiting. That rejects this one, and the next gets a new git. */
  async ask(request: string | Uint8Array, framing: Framing): Promise<Buffer> {
    // Not a queue library, which would lose the caller's stack. The crash tests name points by it.
    const before = this.#lastTurn;
    let endTurn = (): void => {};
    this.#lastTurn = new Promise((resolve) => (endTurn = resolve));
    await before;
    try {
      return await this.#exchange(request, framing);
    } finally {
      endTurn();
    }
  }

  async #exchange(request: string | Uint8Array, framing: Framing): Promise<Buffer> {
    clearTimeout(this.#linger);
    const child = (this.#child ??= this.#open());
    keepAlive(child, "ref");
    try {
      return await this.#answer(child, request, framing);
    } finally {
      keepAlive(child, "unref");
      this.#linger = setTimeout(() => this.#close(child), lingerMs).unref();
    }
  }

  #answer(
    child: ChildProcessWithoutNullStreams,
    request: string | Uint8Array,
    framing: Framing,
  ): Promise<Buffer> {
    const chunks: Buffer[] = [];
    let [received, stderr] = [0, ""];
    let length: number | null = null;
    return new Promise<Buffer>((resolve, reject) => {
      child.stdout.on("data", (chunk: Buffer) => {
        chunks.push(chunk);
        received += chunk.length;
        length ??= framing(Buffer.concat(chunks));
        if (length !== null && received >= length) resolve(Buffer.concat(chunks));
      });
      child.stderr.on("data", (text: Buffer) => (stderr += text.toString()));
      child.on("close", () => reject(this.#fail(stderr || "it ended without an answer")));
      child.stdin.write(request);
    }).finally(() => {
      child.removeAllListeners("close");
      for (const stream of [child.stdout, child.stderr]) stream.removeAllListeners("data");
    });
  }

  #open(): ChildProcessWithoutNullStreams {
    const child = this.#start();
    const forget = (): void => this.#close(child);
    child.on("error", forget).on("exit", forget).stdin.on("error", forget);
    return child;
  }

  #close(child: ChildProcessWithoutNullStreams): void {
    if (this.#child === child) this.#child = null;
    child.stdin.end();
  }
}

export function lines(count: number): Framing {
  return (start) => (start.toString().split("\n").length > count ? start.length : null);
}

/** An idle git does not hold Pawl's process open, and ends with it, when its input closes. */
function keepAlive(child: ChildProcessWithoutNullStreams, way: "ref" | "unref"): void {
  for (const handle of [child, child.stdin, child.stdout, child.stderr]) (handle as Socket)[way]();
}
