/** Codex, Gemini CLI and OpenCode give up on a stream that is silent for five minutes, and say so. */
const ownTimeoutMs = 330_000;
/** No answer takes longer than this, so after it the program itself must be hanging. */
const longestAnswerMs = 1_800_000;

/**
 * For a program that prints nothing while its model writes a large file. If it stays silent past
 * its own timeout for a silent stream, the answer must still be arriving.
 */
export class LongAnswer {
  #lastHeard: number | null = null;

  heard(): void {
    this.#lastHeard = performance.now();
  }

  get isArriving(): boolean {
    if (this.#lastHeard === null) return false;
    const silenceMs = performance.now() - this.#lastHeard;
    return silenceMs > ownTimeoutMs && silenceMs < longestAnswerMs;
  }
}
