import { applyCommands } from "../steering/apply.ts";
import type { Store } from "../store/store.ts";
import { taskState } from "../task/machine.ts";
import { runIntent } from "./machine.ts";
import { renewEveryMs, type Ownership } from "./ownership.ts";
import type { RunRecord } from "./record.ts";

const listenEveryMs = 100;

/** Keeps the lease and hears commands while the loop waits for an effect, and ends unwanted ones. */
export class Heartbeat {
  readonly #halt = new AbortController();
  /** The effect that was last started, and its task. */
  #effect: { taskId: string | null; controller: AbortController } | null = null;
  #fault: { error: unknown } | null = null;
  readonly #renewing: NodeJS.Timeout;
  readonly #listening: NodeJS.Timeout;
  readonly #outer: AbortSignal | undefined;
  readonly #abort = (): void => {
    this.#halt.abort();
    this.#effect?.controller.abort();
  };

  constructor(store: Store, record: RunRecord, ownership: Ownership, outer?: AbortSignal) {
    this.#renewing = this.#every(renewEveryMs, () => ownership.renew());
    this.#listening = this.#every(listenEveryMs, () => {
      applyCommands(store, record);
      if (runIntent(record.row.snapshot) === "cancelling") this.#abort();
      const task = record.task(this.#effect?.taskId ?? "");
      if (task && taskState(task.snapshot) === "skipped") this.#effect?.controller.abort();
    });
    this.#outer = outer;
    outer?.addEventListener("abort", this.#abort);
    if (outer?.aborted) this.#abort();
  }

  /** Aborted when the whole run has to stop. */
  get signal(): AbortSignal {
    return this.#halt.signal;
  }

  /** Aborted with the run, or when the task is skipped. */
  signalFor(taskId: string | null): AbortSignal {
    this.#effect = { taskId, controller: new AbortController() };
    return this.signal.aborted ? this.signal : this.#effect.controller.signal;
  }

  /** From here on a command waits for the run's release. Throws what a beat could not. */
  stopListening(): void {
    clearInterval(this.#listening);
    if (this.#fault) throw this.#fault.error;
  }

  stop(): void {
    clearInterval(this.#listening);
    clearInterval(this.#renewing);
    this.#outer?.removeEventListener("abort", this.#abort);
  }

  #every(ms: number, beat: () => void): NodeJS.Timeout {
    return setInterval(() => {
      try {
        beat();
      } catch (error) {
        this.#fault ??= { error };
        this.#abort();
      }
    }, ms);
  }
}
