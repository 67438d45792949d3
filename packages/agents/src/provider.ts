import type {
  Activity,
  AgentCall,
  AgentEnding,
  AgentTraits,
  Refusal,
  Session,
  Usage,
} from "@pawl/engine/ports";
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
  /** Before each call, removes what the program would recall of earlier ones in that worktree. */
  forget?(call: AgentCall): void;
  /** Asks for a folder that lasts as long as the call, with these files in it, by name. */
  scratchFiles?(call: AgentCall, options: ProviderOptions): Record<string, string> | null;
  /** The name of a JSON file that the program leaves in that folder. */
  reportFile?: string;
  /** `scratch` is that folder, and empty if none was asked for. */
  args(
    options: ProviderOptions,
    call: Pick<AgentCall, "cwd" | "readOnly" | "allowance" | "session">,
    scratch: string,
  ): string[];
  /** Arguments that go first, and carry over what the user has set for the checkout but not for a worktree. */
  checkoutArgs?(options: ProviderOptions, call: AgentCall, scratch: string): string[];
  /** Added to what it inherits. */
  env?(options: ProviderOptions, call: AgentCall): Environment;
  /** Whether a line of its output is only a sign of life, which the log does without. */
  isUnlogged?: (line: string) => boolean;
  /** For a program that would misread the bare prompt. */
  input?(prompt: string): string;
  /** `resumed` is the session that the call continues. */
  newReader(resumed?: Session): StreamReader;
  /** The size of a kept session's context, for a program whose events do not tell it. */
  measureContext?(sessionId: string, env: Environment): Promise<number | null>;
}

export interface ProviderOptions {
  model?: string;
  args: string[];
}

/** Follows one session's events, without I/O. */
export interface StreamReader {
  /** Takes any JSON value, ignores what it does not know, and never throws. */
  read(event: unknown): Activity[];
  /** For a program that tells of its retries nowhere else. */
  readStderr?(line: string): Activity[];
  /** A line on stdout that is no event, and so holds nothing that the model wrote. */
  readPlain?(line: string): Activity[];
  /** The last chance to settle the ending and the usage. */
  readExit?(exit: Exit): Activity[];
  /** Null while the agent is at work. Its reason is raw, of any length. */
  readonly ending: AgentEnding | null;
  /** The program would keep retrying in vain, so Pawl stops it. */
  readonly isFutile?: boolean;
  /** A tool is at work, of which the program may say nothing for as long as it takes. */
  readonly isBusy?: boolean;
  /** Set while the program may be asleep for hours without saying so. */
  readonly stall?: Stall | null;
  /** With the paths of files as the program gave them. */
  readonly refusals?: readonly Refusal[];
  readonly message: string;
  readonly usage: Usage;
  /** Only a program that can resume a session has one. */
  readonly session?: Session | null;
}

export interface Exit {
  /** Null unless the program exited by itself. */
  status: number | null;
  /** What its `reportFile` held, or null. */
  report: unknown;
}

/** If the reader still holds this same object after so long, the call is ended. */
export interface Stall {
  afterMs: number;
  ending: AgentEnding;
}
