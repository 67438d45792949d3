import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { Parts } from "../parts.ts";
import { deleteDelivery, listDue, postpone, type Delivery } from "../store/outbox.ts";
import { deliver, deliveryTimeoutMs } from "./deliver.ts";

export interface SenderOptions {
  /** Only that run's news. */
  runId?: string;
  onFailure?: (problem: string) => void;
}

const lookEveryMs = 250;
const mostAtOnce = 32;
/** After 1, 2, 4… seconds, and then hourly for three days. */
const mostTries = 84;
const retryDelayMs = (tries: number): number => Math.min(1000 * 2 ** (tries - 1), 3_600_000);

/** Empties the outbox until it is stopped. Any number of processes may have one. */
export class NewsSender {
  readonly #parts: Parts;
  readonly #options: SenderOptions;
  readonly #halt = new AbortController();
  readonly #sending = new Set<Promise<void>>();
  readonly #timer = setInterval(() => this.#pass(), lookEveryMs);

  constructor(parts: Parts, options: SenderOptions = {}) {
    this.#parts = parts;
    this.#options = options;
    setMaxListeners(mostAtOnce, this.#halt.signal);
  }

  /** Waits for the first few tries, and stops. What is still undelivered is sent by the server, or at the run's next start. */
  async finish(hurry?: AbortSignal): Promise<void> {
    const { store, clock } = this.#parts;
    const deadline = clock() + (hurry?.aborted ? 2000 : deliveryTimeoutMs);
    try {
      for (this.#pass(); clock() < deadline; await sleep(25)) {
        if (this.#sending.size === 0 && listDue(store, deadline, this.#options.runId).length === 0)
          break;
      }
    } finally {
      await this.stop();
    }
  }

  async stop(): Promise<void> {
    clearInterval(this.#timer);
    this.#halt.abort();
    await Promise.all(this.#sending);
  }

  #pass(): void {
    const report = (error: unknown): void => this.#options.onFailure?.((error as Error).message);
    try {
      for (const delivery of this.#claim()) {
        const sending = this.#send(delivery)
          .catch(report)
          .finally(() => this.#sending.delete(sending));
        this.#sending.add(sending);
      }
    } catch (error) {
      report(error);
    }
  }

  /** Puts each off for as long as a try can take. If this process dies, that is when another tries. */
  #claim(): Delivery[] {
    const { store, clock } = this.#parts;
    const due = (): Delivery[] =>
      listDue(store, clock(), this.#options.runId).slice(0, mostAtOnce - this.#sending.size);
    if (due().length === 0) return [];
    return store.write(() =>
      due().map((delivery) => {
        const claimed = {
          ...delivery,
          tries: delivery.tries + 1,
          dueAt: clock() + deliveryTimeoutMs + 1000,
        };
        postpone(store, claimed);
        return claimed;
      }),
    );
  }

  async #send(delivery: Delivery): Promise<void> {
    const { store, clock } = this.#parts;
    const problem = await deliver(this.#parts, delivery, this.#halt.signal);
    const givesUp = delivery.tries >= mostTries;
    if (problem === null || givesUp) deleteDelivery(store, delivery.id);
    else postpone(store, { ...delivery, dueAt: clock() + retryDelayMs(delivery.tries) });
    if (problem === null) return;
    const next = givesUp ? "That was the last try." : "It stays in the outbox.";
    this.#options.onFailure?.(
      `News of run ${delivery.runId} was not delivered: ${problem}. ${next}`,
    );
  }
}
