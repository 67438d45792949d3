const entry = /^timestamp=\S+ level=(\w+) \S+ message=("[^"]*"|\S+)/;
const keptLines = 10;

/** What only OpenCode's log on stderr tells. */
export class OpenCodeLog {
  /** Its events tell of a tool once it has ended, but it logs the check of its permission first. */
  isToolAtWork = false;
  /** The cause of what its events call an unexpected server error. */
  failure: string | undefined;
  #hasEntries = false;
  #errorLines: string[] = [];

  /** The end of its stderr without the routine entries, or null if there are none to leave out. */
  get errorLines(): string | null {
    return this.#hasEntries ? this.#errorLines.join("\n") : null;
  }

  read(line: string): void {
    const [, level, message] = entry.exec(line) ?? [];
    if (message === "evaluated") this.isToolAtWork = true;
    if (message === "loop") this.isToolAtWork = false;
    if (level === "ERROR" && message === "failed") {
      this.failure = / error="((?:\\.|[^"\\])*)"/.exec(line)?.[1];
    }
    if (level === "INFO" || level === "DEBUG") this.#hasEntries = true;
    else this.#errorLines = [...this.#errorLines, line].slice(-keptLines);
  }
}
