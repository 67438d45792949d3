import { setTimeout as sleep } from "node:timers/promises";
import type { Activities, Activity } from "../temporal/activities.ts";

const lookEveryMs = 1000;

/** Starts a job's activity, or attaches to it, and keeps up with what Temporal says of it. */
export class Tracker {
  /** Why Temporal cannot be asked just now. */
  problem: string | null = null;
  readonly #activities: Activities;
  readonly #stopped = new AbortController();
  #isOver = false;
  #cutOffAt: number | null = null;
  #hasNews = false;
  #resume = (): void => {};

  constructor(activities: Activities, activity: Activity, isClaimed: () => boolean) {
    this.#activities = activities;
    // If Temporal has forgotten a job that a worker has, starting it again would call a second agent.
    void this.#track(activity, isClaimed());
  }

  get isLost(): boolean {
    const cutOffForMs = performance.now() - (this.#cutOffAt ?? Infinity);
    return this.#isOver || cutOffForMs > this.#activities.settings.workerTimeoutMs;
  }

  forgiveCutOff(): void {
    this.#cutOffAt = null;
  }

  /** Resolves when the activity has ended, or after that long. */
  async news(patienceMs: number): Promise<void> {
    if (!this.#hasNews)
      await new Promise<void>((resolve) => {
        const timer = setTimeout(resolve, patienceMs);
        this.#resume = () => {
          clearTimeout(timer);
          resolve();
        };
      });
    this.#hasNews = false;
  }

  wake(): void {
    this.#hasNews = true;
    this.#resume();
  }

  stop(): void {
    this.#stopped.abort();
  }

  async #track(activity: Activity, isStarted: boolean): Promise<void> {
    const { signal } = this.#stopped;
    let ending: Promise<void> | null = null;
    while (!signal.aborted && !this.#isOver) {
      const standing = await (isStarted
        ? this.#activities.look(activity.id)
        : this.#activities.start(activity));
      this.problem = standing.kind === "unknown" ? standing.problem : null;
      this.#isOver = standing.kind === "over";
      this.#cutOffAt =
        standing.kind === "open" && standing.isCutOff
          ? (this.#cutOffAt ?? performance.now())
          : null;
      if (standing.kind === "open") {
        isStarted = true;
        ending ??= this.#activities.ending(activity.id, signal).then(() => {
          ending = null;
          this.wake();
        });
      }
      await sleep(lookEveryMs, undefined, { signal }).catch(() => {});
    }
  }
}
