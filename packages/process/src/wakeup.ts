/** Lets one loop sleep until it has something to do. A wake that comes while it is busy is not lost. */
export class Wakeup {
  #isDue = false;
  #resume = (): void => {};

  /** Resolves once it has been woken since the last call, or after that long. */
  async wait(longestMs: number): Promise<void> {
    if (!this.#isDue) {
      await new Promise<void>((resolve) => {
        const timer = setTimeout(resolve, longestMs);
        this.#resume = () => {
          clearTimeout(timer);
          resolve();
        };
      });
    }
    this.#isDue = false;
  }

  wake(): void {
    this.#isDue = true;
    this.#resume();
  }
}
