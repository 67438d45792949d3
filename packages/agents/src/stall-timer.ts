import type { AgentEnding } from "@pawl/engine/ports";
import type { Stall } from "./provider.ts";

/** Stops a program that stays in one stall for longer than that stall allows. */
export class StallTimer {
  /** Set once it has stopped the program. */
  ending: AgentEnding | null = null;
  readonly #stop: () => void;
  #stall: Stall | null = null;
  #timer: NodeJS.Timeout | undefined;

  constructor(stop: () => void) {
    this.#stop = stop;
  }

  follow(stall: Stall | null): void {
    if (stall === this.#stall) return;
    this.#stall = stall;
    clearTimeout(this.#timer);
    if (stall === null) return;
    this.#timer = setTimeout(() => {
      this.ending = stall.ending;
      this.#stop();
    }, stall.afterMs);
  }
}
