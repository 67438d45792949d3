import { StringDecoder } from "node:string_decoder";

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
