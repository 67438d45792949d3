import type { Stop } from "./events.ts";

/** Thrown from wherever it turns out that the run cannot go on. No task is to blame. */
export class RunStop extends Error {
  readonly stop: Stop;

  constructor(stop: Stop) {
    super(stop.message ?? stop.reason);
    this.stop = stop;
  }
}
