import type { PlanTask } from "@pawl/plan";
import type { Secret } from "@pawl/process";
import type { AgentChoices, Role } from "./agent.ts";
import type { Workspace } from "./runner.ts";
import type { Rung, SetupStep } from "./verifier.ts";

/** How one invocation goes about a run. What is left out is detected. */
export interface RunSettings {
  /** The first choice, then its fallbacks. `failures` picks from a list of models. */
  agentsFor: (role: Role, task?: PlanTask, failures?: number) => AgentChoices;
  /** Whether an agent judges each change that has passed the ladder. */
  review: boolean;
  /** Whether an agent decides what the experiments on a change leave open. */
  judge: boolean;
  budget: Budget;
  prices: Prices;
  env: Workspace["env"];
  sandbox: Workspace["sandbox"];
  /** 0 means no cap. */
  maxIterations: number;
  attempts: number;
  /** Whether a failed attempt's files get one more session. */
  onFailure: "fresh" | "continue";
  /** The command that is tried in place of a task's first attempt. */
  codemodFor: (task: PlanTask) => string | null;
  timeBoxMs: number;
  idleTimeoutMs: number;
  /** How many agents work at once, and how many ladders are climbed at once. */
  parallel: number;
  verifySlots: number;
  hostLimits: HostLimits;
  keepGoing?: boolean;
  /** False runs no rung at all, not even a task's own. */
  verify: boolean;
  ladder?: Rung[];
  /** They follow the ladder, be it configured or detected. */
  extraRungs: Rung[];
  allowRed: boolean;
  ratchet: boolean;
  syncEveryMs?: number;
  /** How long the logs and refs of a task stay once it has landed or been skipped. */
  retentionMs?: number;
  /** How many tasks one session may take, and the size of context that ends it sooner. */
  batch: { tasks: number; contextTokens: number };
  /** Null but in a goal run that has one. */
  metric: Metric | null;
  guard: GuardMode;
  protect: string[];
  maxFileBytes: number;
  /** Those of this host's variables, and of these files. */
  secretsWith: (copies: Workspace["copy"]) => Secret[];
  fix?: string[];
  port?: number | "free";
  notesBy: (task: PlanTask) => "agent" | "engine";
  push: boolean;
  setup?: { run: string; when?: SetupStep["when"] }[];
  keep: string[];
  copy: (string | { from: string; to: string })[];
  guidance?: string[];
  prompt: string;
  progressLog?: string | false;
  /** A template. */
  commitSubject?: string;
  /** False if the user's `commit-msg` hook is not to be asked. */
  commitHook?: boolean;
  /** The branch that the user asked for by name, and so allows Pawl to move under a checkout. */
  namedBranch?: string;
}

/** Cost and tokens count over the whole run, and the duration over one invocation. */
export interface Budget {
  maxCost?: number;
  maxTokens?: number;
  maxDurationMs?: number;
}

/** Dollars per million tokens, by `NAME:MODEL`, by model or by agent. */
export type Prices = Readonly<Record<string, Price>>;

export interface Price {
  input: number;
  /** As `input` if it is left out. */
  cached?: number;
  output: number;
}

/** What all runs on the host may use together. What is left out has no limit. */
export interface HostLimits {
  slots?: number;
  verifySlots?: number;
  /** Dollars in a UTC day. */
  dailyCost?: number;
}

export interface Metric {
  command: string;
  maximize: boolean;
  minGain: number;
}

export type GuardMode = "reject" | "warn" | "off";

/** How landed tasks go out as pull requests. */
export interface ShipSettings {
  /** With none, by owners if the base has a CODEOWNERS file, and else by folder. */
  by?: "owners" | "dir" | "task";
  maxFiles: number;
  maxOpen: number;
  /** How many revisions a slice gets before a person has to step in. */
  rounds: number;
  draft: boolean;
  labels: string[];
  autoMerge: boolean;
}
