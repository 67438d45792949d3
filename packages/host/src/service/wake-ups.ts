const shortestGapMs = 2000;
/** A review with its comments, or a merge, is a handful of deliveries, and each gets a pass soon. */
const burst = 10;
/** After that, a flood costs the forge no more than two passes a minute. */
const refillMs = 30_000;

/** Turns any number of reasons to look at the forge into a few early passes. None is dropped, only put off. */
export class WakeUps {
  #isAsked = false;
  #lastPassAt = -Infinity;
  /** When the whole burst is to be had again. */
  #fullAt = -Infinity;

  ask(): void {
    this.#isAsked = true;
  }

  isDue(now: number): boolean {
    const hasOneLeft = this.#fullAt - now <= (burst - 1) * refillMs;
    return this.#isAsked && hasOneLeft && now - this.#lastPassAt >= shortestGapMs;
  }

  /** A pass begins, and answers all that was asked before. Gives whether it is an early one. */
  take(now: number): boolean {
    const wasDue = this.isDue(now);
    if (wasDue) this.#fullAt = Math.max(this.#fullAt, now) + refillMs;
    [this.#isAsked, this.#lastPassAt] = [false, now];
    return wasDue;
  }
}
