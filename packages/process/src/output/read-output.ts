import type { Readable } from "node:stream";
import { StringDecoder } from "node:string_decoder";

const drainMs = 250;

export interface OutputListener {
  onChunk: (chunk: Buffer) => void;
  onEnd: () => void;
  onLine: ((line: string) => void) | undefined;
  /** Gets an error that another listener throws. After that, no listener is called again. */
  onError: (error: unknown) => void;
}

/**
 * Starts to read one of a child's streams. Call the returned function once the writers are dead:
 * it reads what is left, closes the stream and gives its tail.
 */
export function readOutput(stream: Readable, listener: OutputListener): () => Promise<string> {
  const tail = new Tail();
  const lines = listener.onLine && new LineSplitter(listener.onLine);
  const closed = new Promise<void>((resolve) => stream.once("close", resolve));
  let hasFailed = false;

  function guarded(step: () => void): void {
    try {
      if (!hasFailed) step();
    } catch (error) {
      hasFailed = true;
      listener.onError(error);
    }
  }

  stream.on("data", (chunk: Buffer) =>
    guarded(() => {
      tail.push(chunk);
      listener.onChunk(chunk);
      lines?.push(chunk);
    }),
  );

  return async () => {
    // A process that escaped being ended can hold the pipe open for ever. The immediate lets the
    // event loop read once more, in case it was too busy to do so before the timer.
    const timeout = setTimeout(() => setImmediate(() => stream.destroy()), drainMs);
    await closed;
    clearTimeout(timeout);
    guarded(() => {
      lines?.end();
      listener.onEnd();
    });
    return tail.text();
  };
}

/** Room for an agent's largest JSON events. */
const longestLine = 4 * 1024 * 1024;

/** Turns chunks into lines, and drops the rest of a line that is too long. */
export class LineSplitter {
  readonly #decoder = new StringDecoder("utf8");
  readonly #onLine: (line: string) => void;
  #line = "";

  constructor(onLine: (line: string) => void) {
    this.#onLine = onLine;
  }

  push(chunk: Buffer): void {
    for (const [index, piece] of this.#decoder.write(chunk).split("\n").entries()) {
      if (index > 0) this.#emit();
      this.#line += piece.slice(0, longestLine - this.#line.length);
    }
  }

  /** Delivers a last line that has no newline. */
  end(): void {
    if (this.#line !== "") this.#emit();
  }

  #emit(): void {
    const line = this.#line;
    this.#line = "";
    this.#onLine(line.endsWith("\r") ? line.slice(0, -1) : line);
  }
}

const tailBytes = 64 * 1024;

/** The last bytes of a stream. */
class Tail {
  #chunks: Buffer[] = [];
  #length = 0;

  push(chunk: Buffer): void {
    this.#chunks.push(chunk);
    this.#length += chunk.length;
    while (this.#length - (this.#chunks[0]?.length ?? 0) >= tailBytes) {
      this.#length -= this.#chunks.shift()?.length ?? 0;
    }
  }

  text(): string {
    const text = Buffer.concat(this.#chunks).subarray(-tailBytes).toString();
    // The cut may have fallen inside a character.
    return this.#length >= tailBytes ? text.replace(/^\ufffd{1,3}/, "") : text;
  }
}
