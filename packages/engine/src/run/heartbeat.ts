import { runIntent } from "../machines/run-machine.ts";
import { renewEveryMs, renewLease } from "../store/ownership.ts";
import type { Persistence, RunRecord } from "../store/record.ts";
import { applyCommands } from "./apply-commands.ts";

const listenEveryMs = 100;

/** Keeps the lease and hears commands, whatever the loop is doing. */
export class Heartbeat {
  readonly #halt = new AbortController();
  #fault: { error: unknown } | null = null;
  readonly #renewing: NodeJS.Timeout;
  readonly #listening: NodeJS.Timeout;
  readonly #outer: AbortSignal | undefined;
  readonly #abort = (): void => this.#halt.abort();

  constructor({ store, clock }: Persistence, record: RunRecord, outer?: AbortSignal) {
    this.#renewing = this.#every(renewEveryMs, () => renewLease(store, record.row, clock()));
    this.#listening = this.#every(listenEveryMs, () => {
      applyCommands(store, record, true);
      if (runIntent(record.row.snapshot) === "cancelling") this.#abort();
    });
    this.#outer = outer;
    outer?.addEventListener("abort", this.#abort);
    if (outer?.aborted) this.#abort();
  }

  /** Aborted when the whole run has to stop. */
  get signal(): AbortSignal {
    return this.#halt.signal;
  }

  /** From here on a command waits until the run is at rest. Throws what a beat could not. */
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
