import type { Usage } from "@pawl/engine/ports";

/** What `contract/<name>.ts` exports as `subject`, to put a provider through the contract. */
export interface Subject {
  /** Brings a case about. Whatever it starts, it ends with `onTestFinished`. */
  arrange(scene: Scene): Setup | Promise<Setup>;
  /** Of a finished session. */
  usage: Usage;
  /** When its rate limit ends, in epoch milliseconds, if it says. A matcher will do. */
  limitEndsAt: unknown;
  /** Variables that an outer session of the same program sets. */
  outerSession: string[];
  /** It waits for work that is pending at the end of a turn, and goes on. */
  awaitsWork?: true;
  /** The cases that cannot arise with this agent, each with the reason. */
  lacks?: Partial<Record<Scene["kind"], string>>;
}

export type Scene =
  /** Uses a tool, then ends with this message. */
  | { kind: "finished"; message: string }
  /** The same, but it repeats the prompt first, if it has a way to. */
  | { kind: "echo"; message: string; prompt: string }
  /** The same, amid events of unknown types and lines that are not JSON. */
  | { kind: "junk"; message: string }
  /** The same, but it never exits. */
  | { kind: "hang"; message: string }
  /** The same, and it leaves the output of `env` in the file `env` of its working directory. */
  | { kind: "nested"; message: string }
  /** Ends with this message while a server that it started is still running. */
  | { kind: "server"; message: string }
  /**
   * Ends its turn while `npm test` is still running. A program that `awaitsWork` then takes another
   * turn, which ends with this message.
   */
  | { kind: "pending"; message: string }
  | { kind: Silence }
  /** Each of these comes before the model has answered once. */
  | { kind: Trouble };

/** It falls silent for good: in the middle of a tool's work, or in the request after that. */
export type Silence = "busy" | "silent";

export type Trouble = "sign-in" | "cannot-pay" | "no-model" | "rate-limit" | "outage" | "failed";

export interface Setup {
  env?: Record<string, string>;
  model?: string;
  args?: string[];
}
