import { setTimeout as sleep } from "node:timers/promises";
import { tryOr } from "@pawl/errors";
import { maskSecrets } from "@pawl/process/text";
import { under } from "../port/names.ts";
import { failureOf, rateLimited, unreachable, type Naming } from "./failures.ts";
import { nextPage } from "./paging.ts";
import { limitedUntil, retryAfter } from "./rate-limit.ts";
import type { Answer, Transport } from "./transport.ts";

export interface ApiOptions extends Naming {
  /** What paths are appended to. No other origin is ever sent `headers`. */
  url: string;
  headers: Record<string, string>;
  /** Masked in whatever the service says. */
  token: string | string[];
  /** The query that asks for the largest page. */
  pageSize: Query;
  /** The least time from one write to the next. */
  writeGapMs?: number;
  transport: Transport;
  signal?: AbortSignal;
}

type Query = Record<string, string | number | boolean>;

interface Call {
  method: string;
  url: URL;
  body?: unknown;
  /** Whether it changes nothing, and so may be sent again after a fault. */
  reads: boolean;
  /** For a download, which may come from another host. */
  tail?: number;
  asVisitor?: boolean;
}

const timeoutMs = 60_000;
const longestWaitMs = 30_000;
const pausesMs = [250, 1000];
const mostRedirects = 5;
const mostPages = 2000;

/** A JSON API behind a token. It knows nothing of pull requests, so that a tracker can use it too. */
export class Api {
  readonly #options: ApiOptions;
  #limitedUntil = 0;
  #lastWrite: Promise<unknown> = Promise.resolve();
  #nextWriteAt = 0;

  constructor(options: ApiOptions) {
    this.#options = options;
  }

  async get<Result>(path: string, query: Query = {}): Promise<Result> {
    return this.#json(
      await this.#call({ method: "GET", url: this.#url(path, query), reads: true }),
    );
  }

  /** Every page. `field` names the list in a page that is an object. */
  async list<Item>(path: string, query: Query = {}, field?: string): Promise<Item[]> {
    // By id, since a list that grows meanwhile shows an item on two pages.
    const items = new Map<unknown, Item>();
    let url: URL | null = this.#url(path, { ...this.#options.pageSize, ...query });
    for (let pages = 0; url !== null; pages++) {
      if (pages === mostPages) throw unreachable(this.#options, `its list ${path} never ends`);
      const answer = await this.#call({ method: "GET", url, reads: true });
      const data = this.#json<Record<string, unknown> | null>(answer);
      const page = (field === undefined ? data : data?.[field]) ?? [];
      if (!Array.isArray(page)) throw unreachable(this.#options, `${path} is not a list there`);
      const seen = items.size;
      for (const item of page as (Item & { id?: unknown })[]) items.set(item.id ?? item, item);
      url = items.size === seen ? null : nextPage(url, answer.headers, items.size);
    }
    return [...items.values()];
  }

  /** A POST that only reads, such as a GraphQL query. */
  async query<Result>(path: string, body: unknown): Promise<Result> {
    return this.#json(
      await this.#call({ method: "POST", url: this.#url(path), body, reads: true }),
    );
  }

  /** The last characters of a text of any size. */
  async tail(path: string, tail: number): Promise<string> {
    return (await this.#call({ method: "GET", url: this.#url(path), reads: true, tail })).text;
  }

  /** What a visitor without a token gets under the service's web address. Empty if they are turned away. */
  async visit(site: URL, path: string): Promise<string> {
    const url = new URL(under(site, path));
    return (await this.#call({ method: "GET", url, reads: true, asVisitor: true })).text;
  }

  /** Writes take turns. One is sent again only after a rate limit, which says that it was not carried out. */
  write<Result>(
    method: "POST" | "PUT" | "PATCH" | "DELETE",
    path: string,
    body?: unknown,
  ): Promise<Result> {
    const written = this.#lastWrite.then(async () => {
      await this.#waitUntil(this.#nextWriteAt);
      try {
        const answer = await this.#call({ method, url: this.#url(path), body, reads: false });
        return this.#json<Result>(answer);
      } finally {
        this.#nextWriteAt = Date.now() + (this.#options.writeGapMs ?? 0);
      }
    });
    this.#lastWrite = written.catch(() => {});
    return written;
  }

  #url(path: string, query: Query = {}): URL {
    const url = new URL(`${this.#options.url}/${path}`);
    for (const [name, value] of Object.entries(query)) url.searchParams.set(name, String(value));
    return url;
  }

  #json<Result>({ text }: Answer): Result {
    const data = text === "" ? null : tryOr<unknown>(undefined, () => JSON.parse(text));
    if (data === undefined) throw unreachable(this.#options, "what answers there is not its API");
    return data as Result;
  }

  async #call(call: Call): Promise<Answer> {
    const options = this.#options;
    for (let tries = 0; ; tries++) {
      if (this.#limitedUntil > Date.now() + longestWaitMs)
        throw rateLimited(options, this.#limitedUntil);
      await this.#waitUntil(this.#limitedUntil);
      const pauseMs = pausesMs[tries];
      const answer = await this.#follow(call).catch(reasonOf);
      options.signal?.throwIfAborted();
      if (typeof answer === "string") {
        if (!call.reads || pauseMs === undefined) throw unreachable(options, this.#masked(answer));
      } else if (answer.status < 300) {
        return answer;
      } else {
        const now = Date.now();
        const limit = limitedUntil(answer, now);
        this.#limitedUntil = limit ?? retryAfter(answer.headers, now) ?? this.#limitedUntil;
        if (limit !== null && pauseMs === undefined) throw rateLimited(options, limit);
        if (limit !== null) continue;
        if (call.asVisitor && answer.status < 500) return { ...answer, text: "" };
        if (!call.reads || answer.status < 500 || pauseMs === undefined) {
          const request = `${call.method} ${call.url.pathname}`;
          throw failureOf(options, request, answer.status, this.#masked(answer.text));
        }
      }
      await this.#waitUntil(Date.now() + pauseMs);
    }
  }

  /** A renamed repository redirects within the service, and a log to wherever it is stored. */
  async #follow({ method, url: first, body, tail, asVisitor }: Call): Promise<Answer> {
    const { headers, transport, signal } = this.#options;
    const request = {
      method,
      body: body === undefined ? undefined : JSON.stringify(body),
      signal: AbortSignal.any([AbortSignal.timeout(timeoutMs), ...(signal ? [signal] : [])]),
    };
    const common = {
      "user-agent": "pawl",
      ...(body !== undefined && { "content-type": "application/json" }),
    };
    if (asVisitor) return transport(first, { ...request, headers: common });
    let url = first;
    for (let redirects = 0; redirects <= mostRedirects; redirects++) {
      const sent = url.origin === first.origin ? { ...common, ...headers } : common;
      const answer = await transport(url, { ...request, headers: sent }, tail);
      const location = answer.headers.get("location");
      const kept = method === "GET" ? [301, 302, 303, 307, 308] : [307, 308];
      if (location === null || !kept.includes(answer.status)) return answer;
      url = new URL(location, url);
      if (url.origin !== first.origin && tail === undefined)
        throw new Error(`it redirects to ${url.origin}, where its token may not go`);
    }
    throw new Error("it redirects in a circle");
  }

  async #waitUntil(time: number): Promise<void> {
    const { signal } = this.#options;
    if (time > Date.now()) await sleep(time - Date.now(), undefined, { signal });
  }

  #masked(text: string): string {
    return maskSecrets(text, [this.#options.token].flat());
  }
}

/** `fetch` says only "fetch failed", and keeps the reason in the cause. */
function reasonOf(error: NodeJS.ErrnoException): string {
  if (error.cause instanceof Error) return reasonOf(error.cause);
  return error.message || (error.code ?? error.name);
}
