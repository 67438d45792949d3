import path from "node:path";
import { PawlError } from "@pawl/errors";
import { openHost as openInner, type Custom } from "@pawl/host";
import type { Run } from "@pawl/http/client";
import { assertKind, assertOptions } from "./arguments.ts";
import type { Config } from "./config.ts";
import { asAgent } from "./custom-agent.ts";
import { climb } from "./custom-rung.ts";
import type { CustomAgent, CustomRung } from "./custom.ts";
import type { RunHandle, StartedRun } from "./run-handle.ts";
import { Runs } from "./runs.ts";

export interface HostOptions {
  /** Default: `$PAWL_HOME`, else `$XDG_STATE_HOME/pawl`, else `~/.local/state/pawl`. */
  home?: string;
  /** What git, agents and rungs inherit. Default: this process's. */
  env?: Record<string, string | undefined>;
  /** By the name that `agent`, `fallback`, `roles`, `review`, `judge` or a task calls them. */
  agents?: Record<string, CustomAgent>;
  /** They follow the ladder of each run that this host starts, and the run keeps them. */
  rungs?: Record<string, CustomRung>;
}

export interface StartOptions {
  /** A folder of the repository. */
  cwd: string;
  /** The task file or folder, relative to `cwd`. Default: the one that is found. */
  plan?: string;
  /** A file that states a goal, in place of a plan. */
  goal?: string;
  oneshot?: boolean;
  /** How to read a plan that leaves a doubt, as `--read-as` says it. */
  readAs?: string;
  /** Like flags, they beat the configuration files and are kept by the run, except `maxIterations` and `maxDuration`. */
  options?: Config;
  noVerify?: boolean;
  /** Run this many tasks from all over the plan, and forecast the rest. */
  sample?: number;
  /** Run only these tasks. */
  only?: string[];
  /** Interrupts the run, as Ctrl+C does. */
  signal?: AbortSignal;
}

/** One Pawl home. What the user can mend is thrown as a `PawlError`, with a cause and a cure. */
export interface Host {
  readonly home: string;
  /** Starts the plan's run in this process, or resumes it. */
  start(options: StartOptions): Promise<StartedRun>;
  run(id: string): Promise<RunHandle>;
  /** Of every project, the most recently active first. */
  runs(): Promise<Run[]>;
  /** Interrupts the runs that it carries out, and waits for them. */
  close(): Promise<void>;
}

export async function openHost(options: HostOptions = {}): Promise<Host> {
  assertOptions("openHost", options, {
    home: "string",
    env: "object",
    agents: "object",
    rungs: "object",
  });
  const { home, env, agents = {}, rungs = {} } = options;
  const custom: Custom = {
    agents: new Map(
      named(agents).map(([name, agent]) => [name, (model) => asAgent(name, agent, model)]),
    ),
    rungs: new Map(named(rungs).map(([name, rung]) => [name, (call) => climb(name, rung, call)])),
  };
  const inner = await openInner({ home, env, custom });
  const runs = new Runs(inner);
  return {
    home: inner.home,
    async start(request) {
      assertOptions("start", request, {
        cwd: "string",
        plan: "string",
        goal: "string",
        oneshot: "boolean",
        readAs: "string",
        options: "object",
        noVerify: "boolean",
        sample: "number",
        only: "list",
        signal: "object",
      });
      assertKind("cwd", request.cwd, "string");
      return runs.start({ ...request, cwd: path.resolve(request.cwd) });
    },
    run: (id) => runs.find(id),
    runs: () => runs.list(),
    close: () => runs.close(),
  };
}

function named<Custom>(functions: Record<string, Custom>): [string, Custom][] {
  const entries = Object.entries(functions);
  for (const [name, value] of entries)
    if (!/^[a-z][a-z\d_-]*$/.test(name) || typeof value !== "function")
      throw new PawlError(
        "usage",
        `${JSON.stringify(name)} cannot be a custom agent or rung.`,
        "Give a function, under a name of small letters, digits, dashes and underscores.",
      );
  return entries;
}
