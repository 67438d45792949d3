interface Call {
  /** The worktree. */
  cwd: string;
  /** What a command would get. The processes that are started with it end with the call. */
  env: Record<string, string | undefined>;
  /** Aborted at a time limit or a cancel. A function that does not return within 10 seconds stops the run. */
  signal: AbortSignal;
  /** Adds a line to the attempt's log. It also starts an agent's `idleTimeout` afresh. */
  log: (line: string) => void;
}

export interface AgentCall extends Call {
  prompt: string;
  /** In the last two it is only asked, and what it changes is dropped. */
  role: "work" | "note" | "review" | "judge";
  taskId: string;
  attempt: number;
  model: string | undefined;
}

export interface AgentAnswer {
  /** Its final message, which may end in a tag such as `<promise>DECIDE:question</promise>`. */
  message?: string;
  usage?: { inputTokens?: number; cachedTokens?: number; outputTokens?: number; costUsd?: number };
}

/** Edits the files in `cwd`. A string stands for its `message`, and a throw fails the attempt. */
export type CustomAgent = (
  call: AgentCall,
) => AgentAnswer | string | void | Promise<AgentAnswer | string | void>;

export interface RungCall extends Call {
  /** The paths that the candidate changes or deletes. Empty when a commit is checked as a whole, as the base is. */
  changed: string[];
}

/** Red if it throws or returns false, and else green. The error's message goes into the next attempt's note. */
export type CustomRung = (call: RungCall) => boolean | void | Promise<boolean | void>;
