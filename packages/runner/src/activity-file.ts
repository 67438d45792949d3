import { tryOr } from "@pawl/errors";
import { maskSecrets, oneLine, replaceFile } from "@pawl/process";

const mostLines = 200;
const writeEveryMs = 300;

/** An agent's latest activity as plain lines, for another process to show. Its log is not readable. */
export class ActivityFile {
  readonly #file: string;
  readonly #secrets: readonly string[];
  readonly #lines: string[] = [];
  #timer: NodeJS.Timeout | undefined;

  constructor(file: string, secrets: readonly string[]) {
    this.#file = file;
    this.#secrets = secrets;
  }

  add(line: string): void {
    if (this.#lines.push(line.slice(0, 20_000)) > mostLines) this.#lines.shift();
    this.#timer ??= setTimeout(() => this.flush(), writeEveryMs);
  }

  flush(): void {
    if (this.#timer === undefined) return;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const lines = this.#lines.map((line) => `${oneLine(maskSecrets(line, this.#secrets), 500)}\n`);
    // It is only for display, and a full disk is reported when the call ends.
    tryOr(undefined, () => replaceFile(this.#file, lines.join("")));
  }
}
