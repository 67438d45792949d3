import type { Readable } from "node:stream";
import { LineSplitter } from "./lines.ts";
import { Tail } from "./tail.ts";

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
