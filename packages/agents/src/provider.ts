import type { Activity, AgentCall, AgentEnding, AgentTraits, Usage } from "@pawl/engine";
import type { Environment } from "@pawl/process";

/** An agent program that takes its prompt on stdin and prints one JSON event a line. */
export interface Provider {
  /** What `--agent` takes, in lower case. */
  name: string;
  title: string;
  program: string;
  installCommand: string;
  traits: AgentTraits;
  /** Variables that the program must not inherit. */
  droppedVariables: readonly string[];
  args(options: ProviderOptions, call: Pick<AgentCall, "readOnly" | "allowance">): string[];
  /** Added to what it inherits. */
  env?(options: ProviderOptions, call: AgentCall): Environment;
  input(prompt: string): string;
  newReader(): StreamReader;
}

export interface ProviderOptions {
  model?: string;
  args: string[];
}

/** Follows one session's events, without I/O. */
export interface StreamReader {
  /** Takes any JSON value, ignores what it does not know, and never throws. */
  read(event: unknown): Activity[];
  /** Null while the agent is at work. Its reason is raw, of any length. */
  readonly ending: AgentEnding | null;
  /** The program would go on trying, to no purpose. */
  readonly isFutile: boolean;
  readonly message: string;
  readonly usage: Usage;
}
