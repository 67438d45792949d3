import { EventEmitter, once } from "node:events";
import { setImmediate } from "node:timers/promises";
import {
  findRun,
  lastEventId,
  listEvents,
  runsWithEvents,
  type LoggedEvent,
  type Store,
} from "@pawl/engine";

const lookEveryMs = 100;
const pageSize = 200;

/** Follows the event log for any number of readers, with one look at the database for all of them. */
export class Feed {
  readonly #store: Store;
  readonly #news = new EventEmitter().setMaxListeners(0);
  readonly #timer: NodeJS.Timeout;
  readonly #onChange: (runId: string) => void;
  #seen: number;

  /** `onChange` hears of every run that has new events. */
  constructor(store: Store, onChange: (runId: string) => void, onError: (error: unknown) => void) {
    this.#onChange = onChange;
    this.#store = store;
    this.#seen = lastEventId(store);
    this.#timer = setInterval(() => {
      try {
        this.#look();
      } catch (error) {
        onError(error);
      }
    }, lookEveryMs);
  }

  /** Whether a reader who has seen that event has nothing more to wait for. */
  isOver(runId: string, after: number): boolean {
    const state = findRun(this.#store, runId)?.state;
    const isFinal = state === "complete" || state === "cancelled";
    return isFinal && listEvents(this.#store, runId, { after, limit: 1 }).length === 0;
  }

  page(runId: string, after: number, limit: number): LoggedEvent[] {
    return listEvents(this.#store, runId, { after, limit });
  }

  /**
   * A run's events after that one, a page at a time, and an empty page after each silence. Each page is
   * read when it is asked for, so nothing piles up for a slow reader.
   */
  async *follow(
    runId: string,
    from: number,
    silenceMs: number,
    signal: AbortSignal,
  ): AsyncGenerator<LoggedEvent[]> {
    for (let after = from; !signal.aborted; await setImmediate()) {
      const page = this.page(runId, after, pageSize);
      after = page.at(-1)?.id ?? after;
      if (page.length > 0) yield page;
      else if (this.isOver(runId, after)) return;
      else if (!(await this.#hears(runId, silenceMs, signal))) yield [];
    }
  }

  close(): void {
    clearInterval(this.#timer);
  }

  async #hears(runId: string, patienceMs: number, signal: AbortSignal): Promise<boolean> {
    const waiting = new AbortController();
    const giveUp = (): void => waiting.abort();
    const timer = setTimeout(giveUp, patienceMs);
    signal.addEventListener("abort", giveUp);
    const heard = await once(this.#news, runId, { signal: waiting.signal }).then(
      () => true,
      () => signal.aborted,
    );
    clearTimeout(timer);
    signal.removeEventListener("abort", giveUp);
    return heard;
  }

  #look(): void {
    for (const { runId, id } of runsWithEvents(this.#store, this.#seen)) {
      this.#seen = Math.max(this.#seen, id);
      this.#news.emit(runId);
      this.#onChange(runId);
    }
  }
}
