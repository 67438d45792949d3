import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { PawlError } from "@pawl/errors";
import { protocolVersion } from "../protocol/call.ts";
import type { Identity } from "../protocol/identity.ts";

export interface ServerClientOptions {
  server: string;
  token: string;
  name: string;
  version: string;
  /** Once it is aborted, the client stops waiting for a server that does not answer. */
  stopping: AbortSignal;
  /** It is called with null when the server answers again. */
  onTrouble: (problem: string | null) => void;
}

export interface Message<Reply> {
  method: "POST" | "PUT";
  query?: Record<string, string>;
  /** It is called again for each try. */
  body?: () => RequestInit["body"] | Promise<RequestInit["body"]>;
  json?: unknown;
  /** The transfer may take minutes, so it has no timeout. */
  isLarge?: boolean;
  /** When it is aborted, sending stops and its reason is thrown. */
  signal?: AbortSignal;
  /** If this throws, the answer broke off, and it is asked for again. */
  read?: (response: Response) => Promise<Reply>;
}

/** The server answered with an error that a retry would not mend. */
export class Refused extends PawlError {
  readonly status: number;

  constructor(status: number, cause: string, cure: string) {
    super("environment", cause, cure);
    this.status = status;
  }

  /** Whether the server refuses the worker itself, and not just this request. */
  get isFinal(): boolean {
    return [401, 403, 404, 409].includes(this.status);
  }
}

/** A message was given up, because its job is closed, or the worker is stopping and the server is away. */
export class Abandoned extends Error {}

const answerWithinMs = 15_000;
const transientStatuses = [408, 429, 502, 503, 504];

/** A worker's HTTP client. It sends a message until it is answered, so every message must be safe to repeat. */
export class ServerClient {
  readonly #options: ServerClientOptions;
  readonly #headers: Identity & { authorization: string };

  constructor(options: ServerClientOptions) {
    this.#options = options;
    this.#headers = {
      authorization: `Bearer ${options.token}`,
      "pawl-worker": options.name,
      "pawl-instance": randomUUID(),
      "pawl-version": options.version,
      "pawl-protocol": String(protocolVersion),
    };
  }

  async send<Reply = void>(
    route: string,
    message: Message<Reply>,
    onCutOff?: () => void,
  ): Promise<Reply> {
    const { stopping, onTrouble } = this.#options;
    for (;;) {
      try {
        const reply = await this.#try(route, message);
        onTrouble(null);
        return reply;
      } catch (thrown) {
        message.signal?.throwIfAborted();
        if (thrown instanceof Refused || thrown instanceof Abandoned) throw thrown;
        // A failed system call is local trouble, such as a full disk. `fetch` wraps network errors
        // in a cause.
        if ((thrown as NodeJS.ErrnoException).syscall) throw thrown;
        if (stopping.aborted) throw new Abandoned();
        const error = thrown as Error & { cause?: NodeJS.ErrnoException };
        onCutOff?.();
        onTrouble(error.cause?.code ?? error.cause?.message ?? error.message);
        await sleep(500);
      }
    }
  }

  async #try<Reply>(
    route: string,
    { method, query, body, json, isLarge, signal, read }: Message<Reply>,
  ): Promise<Reply> {
    const { server } = this.#options;
    const late = new AbortController();
    const timer = isLarge
      ? undefined
      : setTimeout(() => late.abort(new Error("it does not answer")), answerWithinMs).unref();
    const response = await fetch(
      `${server}/v1/worker/${route}?${new URLSearchParams(query).toString()}`,
      {
        method,
        headers: {
          ...this.#headers,
          "content-type": body ? "application/octet-stream" : "application/json",
        },
        body: body ? await body() : JSON.stringify(json ?? {}),
        redirect: "manual",
        signal: signal ? AbortSignal.any([signal, late.signal]) : late.signal,
      },
    ).finally(() => clearTimeout(timer));
    if (response.ok && read) return read(response);
    const text = await response.text();
    if (response.ok) return undefined as Reply;
    if (response.status === 410) throw new Abandoned();
    const isProblem = response.headers.get("content-type") === "application/problem+json";
    const { detail, cure } = isProblem
      ? (JSON.parse(text) as { detail: string; cure: string })
      : {
          detail: `${server} answered with status ${response.status}.`,
          cure: "Give --server the address of `pawl serve`, and let any proxy before it pass large bodies.",
        };
    if (transientStatuses.includes(response.status)) throw new Error(detail);
    throw new Refused(response.status, detail, cure);
  }
}
