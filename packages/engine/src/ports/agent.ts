import type { Environment, Supervision } from "@pawl/process";

/** A coding agent. A call is a fresh session, unless it is given one to resume. */
export interface Agent {
  readonly traits: AgentTraits;
  /** Throws a `PawlError` if the agent is not installed. Costs nothing. */
  assertInstalled(env: Environment): Promise<void>;
  /** Resolves once none of the agent's processes is left. Failure is an ending; only a `SandboxError` is thrown. */
  run(call: AgentCall): Promise<AgentResult>;
}

export interface AgentTraits {
  /** How much it reports of what a call used. An agent that gives a cost gives tokens too. */
  reports: "cost" | "tokens" | "nothing";
  /** The variables that sign it in, or that decide who is billed. */
  billingVariables: readonly string[];
  /** A forge's token that signs it in is given to it under this name, which no other tool reads. */
  forgeTokenVariable?: string;
  /** Files of the project that it reads and people do not commit. A worktree has them while it runs. */
  personalFiles?: readonly string[];
  /** What it cannot work without, for a sandbox to let through. */
  needs(env: Environment): AgentNeeds;
}

export interface AgentNeeds {
  /** Besides the billing ones. A name may end in `*`. */
  variables: string[];
  /** Hosts, among them any that `env` points it to. A name may start with `*.`. */
  domains: string[];
  /** Absolute paths of the folders and files in which it keeps its sign-in and its state. */
  state: string[];
}

/** Names an agent as plain data, so that it can be stored or sent to another machine. */
export type AgentChoice =
  | { kind: "provider"; name: string; model?: string; args: string[] }
  | { kind: "command"; command: string };

/** Throws a `PawlError` for an unknown provider. */
export type AgentCatalog = (choice: AgentChoice) => Agent;

export interface AgentCall {
  prompt: string;
  cwd: string;
  /** The user's checkout on this machine, and then the main one if that is another. */
  checkouts?: readonly string[];
  /** It may look, but not edit or run anything, as far as the agent can be held to that. */
  readOnly?: boolean;
  /** The whole environment, with the `PAWL_*` variables in it. */
  env: Environment;
  supervision: Supervision;
  allowance?: Allowance;
  /**
   * Asks it to keep the session, and perhaps to resume one that it kept in this same `cwd`. Without
   * this it keeps none. An agent that cannot resume ignores it.
   */
  session?: { resume: Session | null };
  onActivity: (activity: Activity) => void;
}

/** A conversation that the agent has kept, as it stood at the end of a call. */
export interface Session {
  id: string;
  /** The size of its last request and answer. Null is unknown. */
  contextTokens: number | null;
  /** The program's own running total, from which the next call's share is told. */
  total: Usage;
}

/** What is left of the run's budget, for an agent that can hold itself to it. Null is no cap. */
export interface Allowance {
  costUsd: number | null;
  /** Fresh, cached and output tokens together. */
  tokens: number | null;
}

export type Activity =
  | { kind: "text"; text: string }
  | { kind: "tool"; tool: string; detail: string }
  /** The total of this call so far. */
  | { kind: "usage"; usage: Usage };

export interface AgentResult {
  ending: AgentEnding;
  /** The end of the agent's final message, where a tag may stand. */
  message: string;
  /** Of this call alone, also in a resumed session. */
  usage: Usage;
  /** Only if it was asked to keep one, could, and finished. */
  session?: Session;
  refusals?: Refusal[];
}

/** A call of a tool that the agent's own permissions did not allow. */
export interface Refusal {
  tool: string;
  detail: string;
  /** The files of the worktree that it would have written, as far as they can be told. */
  files: string[];
  /** Those of them that the agent wrote before the refusal, and not after it. */
  halfWritten?: string[];
}

export type AgentEnding =
  | { kind: "finished" }
  | { kind: "failed"; reason: string }
  | { kind: "time-box" }
  | { kind: "idle" }
  | { kind: "interrupted" }
  /** It stopped because its allowance was spent. */
  | { kind: "budget" }
  /** The program could not be started at all. */
  | { kind: "missing"; reason: string }
  | { kind: "sign-in"; reason: string }
  /** It is signed in, but its account has no credit, subscription, access or room under a spend limit. */
  | { kind: "cannot-pay"; reason: string }
  /** The model does not exist, or is not for this account. */
  | { kind: "no-model"; reason: string }
  /** `until` is in epoch milliseconds. */
  | { kind: "rate-limit"; reason: string; until: number | null }
  | { kind: "outage"; reason: string };

/** `null` is unknown, which is not zero. */
export interface Usage {
  /** Input that was not read from a cache. */
  inputTokens: number | null;
  cachedTokens: number | null;
  outputTokens: number | null;
  costUsd: number | null;
}

/** With a cost that may come from the user's prices and not from the agent. */
export interface Spend extends Usage {
  costEstimated: boolean;
}

export const unknownUsage: Usage = {
  inputTokens: null,
  cachedTokens: null,
  outputTokens: null,
  costUsd: null,
};

/** A call that was cut off before it had anything to say. */
export const interruptedCall: AgentResult = {
  ending: { kind: "interrupted" },
  message: "",
  usage: unknownUsage,
};

export type Role = "work" | "note" | "plan" | "review" | "judge";

/** In order of preference. */
export type AgentChoices = readonly [AgentChoice, ...AgentChoice[]];

/** `NAME[:MODEL]`. It is stored and shown, so it holds no command or argument, which may hold a key. */
export function labelOf(choice: AgentChoice): string {
  if (choice.kind === "command") return "command";
  const name = choice.name.toLowerCase();
  // Two programs behind one protocol have limits of their own.
  const program = name === "acp" ? choice.args[0]?.split("/").at(-1) : undefined;
  const agent = program === undefined ? name : `${name}/${program}`;
  return choice.model === undefined ? agent : `${agent}:${choice.model}`;
}

export function tokensOf({ inputTokens, cachedTokens, outputTokens }: Usage): number | null {
  const known = [inputTokens, cachedTokens, outputTokens].filter((count) => count !== null);
  return known.length === 0 ? null : known.reduce((sum, count) => sum + count);
}
