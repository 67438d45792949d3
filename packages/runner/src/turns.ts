interface Waiter<Item> {
  since: number;
  resolve: (item: Item | undefined) => void;
}

/** Adding one may also have been slow for another reason, such as a wait for a port. */
const longestPatienceMs = 10_000;

/**
 * Decides who gets a worktree that comes free, and when the pool may have another. One is added at a
 * time, and only for someone who has waited twice as long as adding the last one took. So quick tasks
 * in a large repository share a few, while slow ones soon have one each.
 */
export class Turns<Item> {
  readonly #waiters: Waiter<Item>[] = [];
  #isGrowing = false;
  #growingMs = 0;
  #timer: NodeJS.Timeout | undefined;

  /** Gives one that has come free. With none, the caller is to add one, and calls `beginGrowing` at once. */
  next(): Promise<Item | undefined> {
    return new Promise((resolve) => {
      this.#waiters.push({ since: performance.now(), resolve });
      this.#review();
    });
  }

  /** Gives what to call when the new one has its files, or has failed. Only the first call counts. */
  beginGrowing(): () => void {
    const since = performance.now();
    let hasEnded = false;
    return () => {
      if (hasEnded) return;
      hasEnded = true;
      this.#growingMs = Math.min(performance.now() - since, longestPatienceMs / 2);
      this.#isGrowing = false;
      this.#review();
    };
  }

  /** False if nobody waits for it. */
  handOver(item: Item): boolean {
    const first = this.#waiters.shift();
    first?.resolve(item);
    this.#review();
    return first !== undefined;
  }

  #review(): void {
    clearTimeout(this.#timer);
    const [first] = this.#waiters;
    if (first === undefined || this.#isGrowing) return;
    const leftMs = first.since + 2 * this.#growingMs - performance.now();
    if (leftMs > 0) {
      this.#timer = setTimeout(() => this.#review(), leftMs);
      return;
    }
    this.#isGrowing = true;
    this.#waiters.shift()?.resolve(undefined);
  }
}
