import { buffer } from "node:stream/consumers";
import {
  parseConfig,
  PawlError,
  type Steering,
  type Host,
  type RunRequest,
  type RunSelector,
} from "@pawl/host";
import type { Run, RunEvent } from "@pawl/http/client";
import { assertKind, assertOptions } from "./arguments.ts";
import type { Config } from "./config.ts";
import type { RunHandle, StartedRun } from "./run-handle.ts";

/** The library's handles on a host's runs. It knows what is under way, so that closing can wait for it. */
export class Runs {
  readonly #host: Host;
  readonly #closing = new AbortController();
  readonly #live = new Map<string, StartedRun>();
  readonly #underWay = new Set<Promise<unknown>>();
  #closed: Promise<void> | undefined;

  constructor(host: Host) {
    this.#host = host;
  }

  find(runId: string): Promise<RunHandle> {
    return this.#use(async (host) => {
      // Without an id, the host would take the latest run of the folder.
      assertKind("The run's id", runId, "string");
      const { checkout } = await host.status({ cwd: ".", runId });
      return this.#handle({ cwd: checkout, runId });
    });
  }

  list(): Promise<Run[]> {
    return this.#use((host) => host.allRuns());
  }

  close(): Promise<void> {
    this.#closing.abort();
    return (this.#closed ??= (async () => {
      while (this.#underWay.size > 0) await Promise.allSettled(this.#underWay);
      this.#host.close();
    })());
  }

  start({
    options = {},
    signal,
    ...request
  }: Omit<RunRequest, "flags"> & { options?: Config }): Promise<StartedRun> {
    return this.#use(async (host) => {
      const run = await host.start({
        ...request,
        flags: parseConfig(options, "options"),
        signal: this.#until(signal),
      });
      const { opening, finished } = run;
      const { id } = run.status();
      // While its last news is being delivered, the run may be started again.
      const forget = (): unknown => this.#live.get(id) === started && this.#live.delete(id);
      const started: StartedRun = {
        ...this.#handle({ cwd: opening.checkout, runId: id }),
        warnings: opening.warnings,
        finished: this.#track(finished.finally(forget)),
      };
      this.#live.set(id, started);
      return started;
    });
  }

  #handle(which: Required<RunSelector>): RunHandle {
    const send = (command: Steering): Promise<Run> =>
      this.#use((host) => {
        if ("taskId" in command) assertKind("The task's id", command.taskId, "string");
        if ("text" in command) assertKind("The text", command.text, "string");
        return host.command(which, command);
      });
    const request = { ...which, signal: this.#closing.signal };
    const onTask = <Value>(id: string, action: (host: Host) => Promise<Value>): Promise<Value> => {
      assertKind("The task's id", id, "string");
      return this.#use(action);
    };
    return {
      id: which.runId,
      status: () => this.#use((host) => host.status(which)),
      events: (options = {}) => this.#events(which, options),
      diff: (task) =>
        this.#use(async (host) => {
          if (task !== undefined) assertKind("The task's id", task, "string");
          return String(await buffer((await host.diff(which, task)).patch()));
        }),
      pause: () => send({ kind: "pause" }),
      cancel: () => send({ kind: "cancel" }),
      steer: (text) => send({ kind: "steer", text }),
      answer: (taskId, text) => send({ kind: "answer", taskId, text }),
      retry: async (taskId, how = {}) => {
        assertOptions("retry", how, { text: "string", accept: "boolean", from: "number" });
        return send({ kind: "retry", taskId, hint: how.text, accept: how.accept, from: how.from });
      },
      skip: (taskId) => send({ kind: "skip", taskId }),
      failures: () => this.#use((host) => host.failures(which)),
      retryMany: async (how: { group?: string; all?: boolean; text?: string }) => {
        assertOptions("retryMany", how, { group: "string", all: "boolean", text: "string" });
        if (how.all !== true) assertKind("group", how.group, "string");
        return this.#use(
          async (host) => (await host.retryMany(which, { group: how.group, hint: how.text })).run,
        );
      },
      add: async (text) => {
        assertKind("The text", text, "string");
        return this.#use((host) => host.addTask(which, { text }));
      },
      revise: async (revises, text) => {
        assertKind("The text", text, "string");
        return onTask(revises, (host) => host.addTask(which, { text, revises }));
      },
      undo: async (taskId, how = {}) => {
        assertOptions("undo", how, { text: "string", skip: "boolean" });
        return onTask(taskId, (host) =>
          host.undo({ ...request, taskId, why: how.text, skip: how.skip }),
        );
      },
      open: async (taskId, how = {}) => {
        assertOptions("open", how, { from: "number" });
        return onTask(taskId, (host) => host.open({ ...request, ...how, taskId }));
      },
      done: async (taskId, how = {}) => {
        assertOptions("done", how, { from: "number", accept: "boolean" });
        return onTask(taskId, (host) => host.done({ ...request, ...how, taskId }));
      },
      resume: (options) => this.#resume(which, options),
      sync: () => this.#use((host) => host.sync(request)),
      merge: () => this.#use((host) => host.merge(request)),
      pullRequest: async (how = {}) => {
        assertOptions("pullRequest", how, { draft: "boolean" });
        return this.#use((host) => host.pullRequest({ ...how, ...request }));
      },
      ship: async (how = {}) => {
        assertOptions("ship", how, {
          by: "string",
          maxFiles: "number",
          maxOpen: "number",
          dryRun: "boolean",
          retry: "boolean",
          watch: "boolean",
          signal: "object",
        });
        return this.#use((host) =>
          host.ship({ ...how, ...which, signal: this.#until(how.signal) }),
        );
      },
    };
  }

  /** Closing waits for the step that is reading the database, but not for the reader. */
  async *#events(
    which: RunSelector,
    options: { after?: number; signal?: AbortSignal },
  ): AsyncGenerator<RunEvent> {
    assertOptions("events", options, { after: "number", signal: "object" });
    const signal = this.#until(options.signal);
    const events = this.#host.events(which, { ...options, signal })[Symbol.asyncIterator]();
    do {
      const step = await this.#use(() => events.next());
      if (step.done) return;
      yield step.value as RunEvent;
    } while (!signal.aborted);
  }

  async #resume(which: Required<RunSelector>, options?: Config): Promise<StartedRun> {
    const live = this.#live.get(which.runId);
    if (live) {
      const isRunning = async (): Promise<boolean> =>
        ["running", "waiting"].includes((await live.status()).state);
      if (options && (await isRunning()))
        throw new PawlError(
          "usage",
          "A live run keeps the options that it was started with.",
          "Pause it, and wait until it has finished.",
        );
      // It may come to rest at any moment, and is then started again.
      if (await isRunning()) await this.#host.command(which, { kind: "resume" }).catch(() => {});
      const { state, asked } = await live.status();
      if (["running", "waiting"].includes(state) && asked === null) return live;
      await live.finished;
    }
    return this.start({ ...which, options });
  }

  #until(signal?: AbortSignal): AbortSignal {
    return AbortSignal.any([this.#closing.signal, ...(signal ? [signal] : [])]);
  }

  async #use<Value>(action: (host: Host) => Promise<Value>): Promise<Value> {
    if (this.#closing.signal.aborted)
      throw new PawlError("usage", "This host is closed.", "Open another with openHost.");
    return this.#track(action(this.#host));
  }

  #track<Value>(promise: Promise<Value>): Promise<Value> {
    const forget = (): unknown => this.#underWay.delete(promise);
    this.#underWay.add(promise);
    promise.then(forget, forget);
    return promise;
  }
}
