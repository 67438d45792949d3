import { setTimeout as sleep } from "node:timers/promises";
import type { Beat } from "../protocol/call.ts";
import { Refused, type Link, type Message } from "./link.ts";

const askEveryMs = 2000;

/** One job's messages to the server. */
export class Channel {
  readonly #link: Link;
  readonly #id: string;
  readonly #beat: Beat;
  readonly #unanswered = new Set<object>();

  constructor(link: Link, id: string, beat: Beat) {
    this.#link = link;
    this.#id = id;
    this.#beat = beat;
  }

  async send<Reply = void>(route: string, message: Message<Reply>): Promise<Reply> {
    try {
      const query = { ...message.query, id: this.#id };
      return await this.#link.send(`jobs/${route}`, { ...message, query }, () => {
        this.#unanswered.add(message);
        this.#beat.isCutOff = true;
      });
    } finally {
      this.#unanswered.delete(message);
      this.#beat.isCutOff = this.#unanswered.size > 0;
    }
  }

  /**
   * Runs the action, and aborts its signal if the server closes the job. A silent agent gives no
   * other occasion to find that out, and a cancel does not arrive while Temporal is away.
   */
  async whileWanted<Value>(action: (closed: AbortSignal) => Promise<Value>): Promise<Value> {
    const [closed, done] = [new AbortController(), new AbortController()];
    const asking = this.#keepAsking(done.signal).catch((error: unknown) => closed.abort(error));
    try {
      return await action(closed.signal);
    } finally {
      done.abort();
      await asking;
    }
  }

  async #keepAsking(signal: AbortSignal): Promise<void> {
    while (await sleep(askEveryMs, true, { signal }).catch(() => false))
      await this.send("wanted", { method: "POST", signal }).catch((error: unknown) => {
        if (!(error instanceof Refused) || error.isFinal) throw error;
      });
  }
}
