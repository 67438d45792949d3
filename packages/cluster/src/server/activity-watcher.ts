import { setTimeout as sleep } from "node:timers/promises";
import { Wakeup } from "@pawl/process";
import type { Activities, Activity } from "../temporal/activities.ts";

const lookEveryMs = 1000;

/** Starts a job's activity, or attaches to it, and keeps up with what Temporal says of it. */
export class ActivityWatcher {
  /** Why Temporal cannot be asked just now. */
  problem: string | null = null;
  /** Woken when the activity ends. */
  readonly wakeup = new Wakeup();
  readonly #activities: Activities;
  readonly #stopped = new AbortController();
  #isOver = false;
  #cutOffAt: number | null = null;

  constructor(activities: Activities, activity: Activity, isClaimed: boolean) {
    this.#activities = activities;
    // If Temporal has forgotten a job that a worker has, starting it again would call a second agent.
    void this.#track(activity, isClaimed);
  }

  get isLost(): boolean {
    const cutOffForMs = performance.now() - (this.#cutOffAt ?? Infinity);
    return this.#isOver || cutOffForMs > this.#activities.settings.workerTimeoutMs;
  }

  resetCutOff(): void {
    this.#cutOffAt = null;
  }

  stop(): void {
    this.#stopped.abort();
  }

  async #track(activity: Activity, isStarted: boolean): Promise<void> {
    const { signal } = this.#stopped;
    let ending: Promise<void> | null = null;
    while (!signal.aborted && !this.#isOver) {
      const state = await (isStarted
        ? this.#activities.look(activity.id)
        : this.#activities.start(activity));
      this.problem = state.kind === "unknown" ? state.problem : null;
      this.#isOver = state.kind === "over";
      this.#cutOffAt =
        state.kind === "open" && state.isCutOff ? (this.#cutOffAt ?? performance.now()) : null;
      if (state.kind === "open") {
        isStarted = true;
        ending ??= this.#activities.ending(activity.id, signal).then(() => {
          ending = null;
          this.wakeup.wake();
        });
      }
      await sleep(lookEveryMs, undefined, { signal }).catch(() => {});
    }
  }
}
