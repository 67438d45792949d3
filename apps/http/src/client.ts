// For Node and browsers alike.
import { createParser } from "eventsource-parser";
import type {
  Bases,
  Caller,
  Commit,
  EventPage,
  Failures,
  HandedIn,
  LogMatches,
  Merged,
  MergeState,
  NewOperation,
  NewPlan,
  NewRun,
  Operation,
  Plan,
  Problem,
  ProjectPage,
  PullRequest,
  Run,
  RunEvent,
  RunOptions,
  RunPage,
  Session,
  ShipOptions,
  Shipped,
  Synced,
  Task,
  TaskReport,
  Undone,
} from "./api.ts";

export type * from "./api.ts";

/** The server refused the request. */
export class ApiError extends Error {
  override readonly name: string = "ApiError";
  readonly status: number;
  readonly cure: string;
  /** What is wrong with each field, by its path. */
  readonly fields: Record<string, string>;

  constructor({ status, detail, cure, fields = {} }: Omit<Problem, "type" | "title">) {
    super(detail);
    this.status = status;
    this.cure = cure;
    this.fields = fields;
  }
}

export interface FollowOptions {
  /** The id of the last event that is known already. */
  after?: number;
  signal?: AbortSignal;
  /** Told when the stream opens, and when it is lost. */
  onConnection?: (isLive: boolean) => void;
}

type Query = Record<string, string | number | boolean | undefined>;
type Page = { limit?: number; cursor?: string };

const reconnectMs = 1000;
/** Three missed heartbeats. */
const silenceMs = 30_000;

export class PawlClient {
  readonly #url: string;
  readonly #token: () => string;

  /** A function is asked for the token before each request. */
  constructor({ url, token }: { url: string; token: string | (() => string) }) {
    this.#url = url.replace(/\/$/, "");
    this.#token = typeof token === "string" ? () => token : token;
  }

  /** Needs no token. */
  signIn(code: string): Promise<Session> {
    return this.#post(["sign-in"], { code });
  }

  async signOut(): Promise<void> {
    await this.#post(["sign-out"]);
  }

  async me(signal?: AbortSignal): Promise<Caller> {
    return (await this.#fetch(["me"], {}, { signal })).json() as Promise<Caller>;
  }

  projects(page: Page = {}): Promise<ProjectPage> {
    return this.#get(["projects"], page);
  }

  planFiles(project: string): Promise<{ plans: string[] }> {
    return this.#get(["projects", project, "plans"]);
  }

  bases(project: string): Promise<Bases> {
    return this.#get(["projects", project, "bases"]);
  }

  proposePlan(plan: NewPlan, idempotencyKey?: string): Promise<Plan> {
    return this.#post(["plans"], plan, idempotencyKey);
  }

  plan(id: string): Promise<Plan> {
    return this.#get(["plans", id]);
  }

  cancelPlan(id: string): Promise<Plan> {
    return this.#post(["plans", id, "cancel"]);
  }

  startRun(run: NewRun, idempotencyKey?: string): Promise<Run> {
    return this.#post(["runs"], run, idempotencyKey);
  }

  runs(page: Page & { project?: string } = {}): Promise<RunPage> {
    return this.#get(["runs"], page);
  }

  run(id: string): Promise<Run> {
    return this.#get(["runs", id]);
  }

  task(id: string, task: string): Promise<TaskReport> {
    return this.#get(["runs", id, "tasks", task]);
  }

  /** Of the whole branch, of a task, or of one of its attempts. */
  async diff(id: string, task?: string, attempt?: number): Promise<string> {
    const response =
      task === undefined || attempt === undefined
        ? this.#fetch(["runs", id, "diff"], { task })
        : this.#fetch(["runs", id, "tasks", task, "attempts", attempt, "diff"]);
    return (await response).text();
  }

  commits(id: string): Promise<{ commits: Commit[] }> {
    return this.#get(["runs", id, "commits"]);
  }

  async commitDiff(id: string, commit: string): Promise<string> {
    return (await this.#fetch(["runs", id, "commits", commit, "diff"])).text();
  }

  async picture(id: string, blob: string): Promise<Blob> {
    return (await this.#fetch(["runs", id, "pictures", blob])).blob();
  }

  /** `range` is as in the header, such as `bytes=-1000` for the end. */
  log(
    id: string,
    task: string,
    attempt: number,
    {
      range,
      signal,
      ...query
    }: { part?: string; follow?: boolean; range?: string; signal?: AbortSignal } = {},
  ): Promise<Response> {
    return this.#fetch(["runs", id, "tasks", task, "attempts", attempt, "log"], query, {
      signal,
      headers: range ? { range } : {},
    });
  }

  searchLog(
    id: string,
    task: string,
    attempt: number,
    query: { text: string; part?: string },
  ): Promise<LogMatches> {
    return this.#get(["runs", id, "tasks", task, "attempts", attempt, "log", "matches"], query);
  }

  async attemptText(
    id: string,
    task: string,
    attempt: number,
    what: "prompt" | "activity",
  ): Promise<string> {
    return (await this.#fetch(["runs", id, "tasks", task, "attempts", attempt, what])).text();
  }

  async artifact(id: string, task: string, attempt: number, name: string): Promise<Blob> {
    return (
      await this.#fetch(["runs", id, "tasks", task, "attempts", attempt, "artifact"], { name })
    ).blob();
  }

  pause(id: string): Promise<Run> {
    return this.#post(["runs", id, "pause"]);
  }

  resume(id: string, options?: RunOptions): Promise<Run> {
    return this.#post(["runs", id, "resume"], { options });
  }

  cancel(id: string): Promise<Run> {
    return this.#post(["runs", id, "cancel"]);
  }

  steer(id: string, text: string): Promise<Run> {
    return this.#post(["runs", id, "steer"], { text });
  }

  answer(id: string, task: string, text: string): Promise<Run> {
    return this.#post(["runs", id, "tasks", task, "answer"], { text });
  }

  retry(
    id: string,
    task: string,
    how: { text?: string; accept?: boolean; from?: number } = {},
  ): Promise<Run> {
    return this.#post(["runs", id, "tasks", task, "retry"], how);
  }

  skip(id: string, task: string): Promise<Run> {
    return this.#post(["runs", id, "tasks", task, "skip"]);
  }

  failures(id: string): Promise<Failures> {
    return this.#get(["runs", id, "failures"]);
  }

  retryMany(
    id: string,
    how: ({ group: string } | { all: true }) & { text?: string },
  ): Promise<Run> {
    return this.#post(["runs", id, "retry"], how);
  }

  add(id: string, text: string, idempotencyKey?: string): Promise<Task> {
    return this.#post(["runs", id, "tasks"], { text }, idempotencyKey);
  }

  revise(id: string, task: string, text: string, idempotencyKey?: string): Promise<Task> {
    return this.#post(["runs", id, "tasks", task, "revise"], { text }, idempotencyKey);
  }

  undo(id: string, task: string, how: { text?: string; skip?: boolean } = {}): Promise<Undone> {
    return this.#post(["runs", id, "tasks", task, "undo"], how);
  }

  done(id: string, task: string, how: { from?: number; accept?: boolean } = {}): Promise<HandedIn> {
    return this.#post(["runs", id, "tasks", task, "done"], how);
  }

  sync(id: string): Promise<Synced> {
    return this.#post(["runs", id, "sync"]);
  }

  merge(id: string, how: { into?: string; tip?: string } = {}): Promise<Merged> {
    return this.#post(["runs", id, "merge"], how);
  }

  mergeState(id: string): Promise<MergeState> {
    return this.#get(["runs", id, "merge"]);
  }

  pullRequest(id: string, how: { draft?: boolean } = {}): Promise<PullRequest> {
    return this.#post(["runs", id, "pr"], how);
  }

  ship(id: string, how: ShipOptions = {}): Promise<Shipped> {
    return this.#post(["runs", id, "ship"], how);
  }

  /** Resolves at once. `operations` tells how it goes. */
  begin(id: string, operation: NewOperation): Promise<Operation> {
    return this.#post(["runs", id, "operations"], operation);
  }

  operations(id: string): Promise<{ operations: Operation[] }> {
    return this.#get(["runs", id, "operations"]);
  }

  /** The events after that one, as far as a page goes. */
  history(id: string, after = 0): Promise<EventPage> {
    return this.#get(["runs", id, "history"], { after });
  }

  /** Each event once and in order, across lost connections, until the run is complete or cancelled. */
  async *events(
    id: string,
    { after = 0, signal, onConnection }: FollowOptions = {},
  ): AsyncGenerator<RunEvent> {
    while (!signal?.aborted) {
      const connection = new AbortController();
      const hangUp = (): void => connection.abort();
      signal?.addEventListener("abort", hangUp);
      try {
        const headers = { "last-event-id": String(after) };
        const response = await this.#fetch(
          ["runs", id, "events"],
          {},
          { headers, signal: connection.signal },
        );
        onConnection?.(true);
        if (response.status === 204 || response.body === null) return;
        for await (const event of eventsIn(response.body, hangUp)) {
          after = event.id;
          yield event;
        }
      } catch (error) {
        if (error instanceof ApiError && error.status < 500) throw error;
        if (signal?.aborted) return;
        onConnection?.(false);
        await new Promise((resolve) => setTimeout(resolve, reconnectMs));
      } finally {
        signal?.removeEventListener("abort", hangUp);
        hangUp();
      }
    }
  }

  async #get<Answer>(path: (string | number)[], query?: Query): Promise<Answer> {
    return (await this.#fetch(path, query)).json() as Promise<Answer>;
  }

  async #post<Answer>(path: string[], body: object = {}, key?: string): Promise<Answer> {
    const headers = { "content-type": "application/json", ...(key && { "idempotency-key": key }) };
    return (
      await this.#fetch(path, {}, { method: "POST", headers, body: JSON.stringify(body) })
    ).json() as Promise<Answer>;
  }

  async #fetch(
    path: (string | number)[],
    query: Query = {},
    init: Omit<RequestInit, "headers"> & { headers?: Record<string, string> } = {},
  ): Promise<Response> {
    const given = Object.entries(query).filter(([, value]) => value !== undefined);
    const search = new URLSearchParams(
      given.map(([name, value]): [string, string] => [name, String(value)]),
    );
    const url = `${this.#url}/v1/${path.map(encodeURIComponent).join("/")}?${search.toString()}`;
    const response = await fetch(url, {
      ...init,
      headers: { ...init.headers, authorization: `Bearer ${this.#token()}` },
    });
    if (response.ok) return response;
    // A proxy in between may answer in its own way.
    const problem = (await response.json().catch(() => ({}))) as Partial<Problem>;
    throw new ApiError({
      detail: response.statusText,
      cure: "",
      ...problem,
      status: response.status,
    });
  }
}

async function* eventsIn(
  body: ReadableStream<Uint8Array>,
  onSilence: () => void,
): AsyncGenerator<RunEvent> {
  const ready: RunEvent[] = [];
  const parser = createParser({ onEvent: ({ data }) => ready.push(JSON.parse(data) as RunEvent) });
  const [reader, decoder] = [body.getReader(), new TextDecoder()];
  for (;;) {
    const timer = setTimeout(onSilence, silenceMs);
    const { done, value } = await reader.read().finally(() => clearTimeout(timer));
    if (done) return;
    parser.feed(decoder.decode(value, { stream: true }));
    yield* ready.splice(0);
  }
}
