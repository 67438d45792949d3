import { setTimeout as sleep } from "node:timers/promises";
import type { Heartbeat } from "../protocol/call.ts";
import { Refused, type ServerClient, type Message } from "./server-client.ts";

const askEveryMs = 2000;

/** One job's messages to the server. */
export class JobClient {
  readonly #serverClient: ServerClient;
  readonly #id: string;
  readonly #beat: Heartbeat;
  readonly #unanswered = new Set<object>();

  constructor(serverClient: ServerClient, id: string, beat: Heartbeat) {
    this.#serverClient = serverClient;
    this.#id = id;
    this.#beat = beat;
  }

  async send<Reply = void>(route: string, message: Message<Reply>): Promise<Reply> {
    try {
      const query = { ...message.query, id: this.#id };
      return await this.#serverClient.send(`jobs/${route}`, { ...message, query }, () => {
        this.#unanswered.add(message);
        this.#beat.isCutOff = true;
      });
    } finally {
      this.#unanswered.delete(message);
      this.#beat.isCutOff = this.#unanswered.size > 0;
    }
  }

  /**
   * Runs the action, and aborts its signal if the server closes the job. It has to keep asking,
   * since a silent agent causes no other request, and a cancel does not arrive while Temporal is
   * away.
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
