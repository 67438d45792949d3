import {
  listRuns,
  liveServer,
  readStatus,
  withFreeLock,
  type Command,
  type Diff,
  type Failures,
  type LiveProgress,
  type LogChunk,
  type LoggedEvent,
  type Merged,
  type RunListener,
  type RunStatus,
  type Synced,
  type TaskReport,
  type TaskStatus,
} from "@pawl/engine";
import type { Environment } from "@pawl/process";
import type { HandedIn, HandRequest, OpenedFolder } from "./by-hand.ts";
import type { ErrandRequest } from "./errand.ts";
import type { FannedOut, FanOutRequest } from "./fan-out/fan-out.ts";
import type { FinishRequest, MergeRequest } from "./finishing/checker.ts";
import { mergeState, type MergeState } from "./finishing/merge-state.ts";
import type { PullRequest } from "./finishing/pull-request.ts";
import type { Collected, GcRequest } from "./gc/gc.ts";
import { openParts, type Custom, type Parts } from "./parts.ts";
import type { Planned, PlanRequest } from "./planning/plan.ts";
import { projectsOf, type Projects } from "./projects.ts";
import { selectRun, type RunSelector } from "./select.ts";
import type { Shipped, ShipRequest } from "./shipping/ship.ts";
import type { Detached } from "./start/detach.ts";
import type { LiveRun, Preview } from "./start/launch.ts";
import type { RunRequest } from "./start/prepare.ts";
import type { NewTask } from "./steer.ts";
import { tokensOf, type Tokens } from "./tokens.ts";
import type { TakenBack, UndoRequest } from "./undo.ts";
import type { CanaryTried } from "./verify-canary.ts";
import type { Verified, VerifyRequest } from "./verify.ts";

export interface HostOptions {
  /** Default: `$PAWL_HOME`, else `$XDG_STATE_HOME/pawl`, else `~/.local/state/pawl`. */
  home?: string;
  /** Default: this process's. */
  env?: Environment;
  custom?: Custom;
}

/** The commands that have taken effect as soon as they are stored. */
export type Steering = Exclude<
  Command,
  { kind: "add" | "revise" | "retry-many" | "undo" | "done" }
>;

/** One Pawl home. Bad input is a `PawlError`, with a cause and a cure. */
export interface Host {
  readonly home: string;
  readonly projects: Projects;
  readonly tokens: Tokens;
  /** Starts the plan's run, or resumes it. The listener hears nothing before this has resolved. */
  start(request: RunRequest, listener?: RunListener): Promise<LiveRun>;
  /** Hands the run to the server, in place of starting it here. */
  detach(request: RunRequest): Promise<Detached>;
  /** Whether a server is running that has carried out this run. */
  isServed(which: RunSelector): Promise<boolean>;
  /** Where the server of this home listens, if one is running. */
  serverUrl(): string | null;
  /** What `start` would do. */
  preview(request: RunRequest): Promise<Preview>;
  /** Has an agent write a plan from a spec, or an order for a plan. */
  plan(request: PlanRequest): Promise<Planned>;
  /** Writes a plan with a task for each file, line or failure, or adds the new ones to it. */
  fanOut(request: FanOutRequest): Promise<FannedOut>;
  status(which: RunSelector): Promise<RunStatus>;
  /** The runs of every project, the most recently active first. */
  allRuns(): Promise<RunStatus[]>;
  /** The run's events after an id, and then the new ones until the run is at rest. */
  events(
    which: RunSelector,
    options?: { after?: number; signal?: AbortSignal },
  ): AsyncIterable<LoggedEvent>;
  logs(
    which: RunSelector,
    options?: { taskId?: string; follow?: boolean; signal?: AbortSignal },
  ): AsyncIterable<LogChunk>;
  diff(which: RunSelector, taskId?: string): Promise<Diff>;
  /** Every attempt, note, rung and diff of a task. */
  task(which: RunSelector, taskId: string): Promise<TaskReport>;
  /** Resolves once it has taken effect, whether or not the run is live. */
  command(which: RunSelector, command: Steering): Promise<RunStatus>;
  /** Adds a task, or with `revises` a follow-up to one that has landed. */
  addTask(which: RunSelector, task: NewTask): Promise<TaskStatus>;
  /** The blocked tasks, by the cause of their last failure. */
  failures(which: RunSelector): Promise<Failures>;
  /** Retries one such group, or with none every blocked task. */
  retryMany(
    which: RunSelector,
    how: { group?: string; hint?: string },
  ): Promise<{ tasks: string[]; run: RunStatus }>;
  /** Lands a verified revert of a task, live or not. The listener hears what this process does. */
  undo(request: UndoRequest, listener?: RunListener): Promise<TakenBack>;
  /** Gives a ready folder in which a person can finish a task. */
  open(request: HandRequest, onProgress?: (progress: LiveProgress) => void): Promise<OpenedFolder>;
  /** Verifies and lands that folder, else an attempt's change, else checks the tip for the task. */
  done(request: HandRequest & { accept?: boolean }, listener?: RunListener): Promise<HandedIn>;
  /** Climbs the ladder in the checkout that `cwd` is in. */
  verify(request: VerifyRequest, onProgress?: (progress: LiveProgress) => void): Promise<Verified>;
  /** Says whether each rung can fail, and leaves the checkout alone. */
  verifyCanary(
    request: VerifyRequest,
    onProgress?: (progress: LiveProgress) => void,
  ): Promise<CanaryTried | "interrupted">;
  merge(request: MergeRequest, onProgress?: (progress: LiveProgress) => void): Promise<Merged>;
  /** Whether the run has been merged, and where a merge would go. */
  mergeState(which: RunSelector): Promise<MergeState>;
  /** Merges the base into the run branch, live or not. The listener hears what this process does. */
  sync(request: ErrandRequest, listener?: RunListener): Promise<Synced>;
  /** What agents have left for later tasks, and the file to edit it in. */
  lessons(which: RunSelector): Promise<{ file: string; text: string }>;
  /** Pushes the run branch, and opens or updates its pull request. */
  pullRequest(
    request: FinishRequest & { draft?: boolean },
    onProgress?: (progress: LiveProgress) => void,
  ): Promise<PullRequest>;
  /** One pass of sending landed tasks out as small pull requests, or with `watch` as many as it takes. */
  ship(request: ShipRequest, listener?: RunListener): Promise<Shipped>;
  /** Removes what finished runs have left: of one run, of the repository that `cwd` is in, or with `all` of every project. */
  gc(request: GcRequest): Promise<Collected>;
  /** Holds a host-wide lock for the action. If a living process has it, throws the refusal. */
  withFreeLock<Result>(
    name: string,
    refusal: (holder: { pid: number }) => Error,
    action: () => Promise<Result>,
  ): Promise<Result>;
  close(): void;
}

export async function openHost(options: HostOptions = {}): Promise<Host> {
  const { home, env = process.env, custom } = options;
  return hostOf({ ...(await openParts(home, env)), custom });
}

/** What starts agents or reads plans is loaded on first use, so that a look at a run is quick. */
export function hostOf(parts: Parts): Host {
  const { home, store, clock } = parts;
  return {
    home: home.dir,
    projects: projectsOf(parts),
    tokens: tokensOf(parts),
    serverUrl: () => liveServer(store)?.url ?? null,
    detach: async (request) => (await import("./start/detach.ts")).detach(parts, request),
    isServed: async (which) =>
      Boolean((await selectRun(parts, which)).handover && liveServer(store)),
    start: async (request, listener = {}) =>
      (await import("./shipping/start.ts")).startAndShip(parts, request, listener),
    preview: async (request) => (await import("./start/launch.ts")).preview(parts, request),
    plan: async (request) => (await import("./planning/plan.ts")).plan(parts, request),
    fanOut: async (request) => (await import("./fan-out/fan-out.ts")).fanOut(parts, request),
    status: async (which) => readStatus(store, await selectRun(parts, which), clock()),
    allRuns: async () => listRuns(store).map((row) => readStatus(store, row, clock())),
    async *events(...args) {
      yield* (await import("./history.ts")).events(parts, ...args);
    },
    async *logs(...args) {
      yield* (await import("./history.ts")).logs(parts, ...args);
    },
    diff: async (...args) => (await import("./history.ts")).diff(parts, ...args),
    task: async (...args) => (await import("./history.ts")).task(parts, ...args),
    command: async (...args) => (await import("./steer.ts")).steer(parts, ...args),
    addTask: async (...args) => (await import("./steer.ts")).addTask(parts, ...args),
    failures: async (which) => (await import("./steer.ts")).failures(parts, which),
    retryMany: async (...args) => (await import("./steer.ts")).retryMany(parts, ...args),
    undo: async (...args) => (await import("./undo.ts")).undo(parts, ...args),
    open: async (...args) => (await import("./by-hand.ts")).open(parts, ...args),
    done: async (...args) => (await import("./by-hand.ts")).done(parts, ...args),
    verify: async (request, onProgress) =>
      (await import("./verify.ts")).verify(parts, request, onProgress),
    verifyCanary: async (request, onProgress) =>
      (await import("./verify-canary.ts")).verifyCanary(parts, request, onProgress),
    merge: async (request, onProgress) =>
      (await import("./finishing/checker.ts")).merge(parts, request, onProgress),
    mergeState: (which) => mergeState(parts, which),
    sync: async (...args) => (await import("./finishing/sync.ts")).sync(parts, ...args),
    lessons: async (which) => (await import("./history.ts")).lessons(parts, which),
    pullRequest: async (request, onProgress) =>
      (await import("./finishing/pull-request.ts")).pullRequest(parts, request, onProgress),
    ship: async (request, listener = {}) =>
      (await import("./shipping/watch.ts")).shipOrWatch(parts, request, listener),
    gc: async (request) => (await import("./gc/gc.ts")).gc(parts, request),
    withFreeLock: (...args) => withFreeLock(store, ...args),
    close: () => store.close(),
  };
}
