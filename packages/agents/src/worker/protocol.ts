import type { Activity, AgentEnding, Allowance } from "@pawl/engine";

/** A worker's one argument, as JSON. The prompt is its stdin. */
export interface Job {
  model?: string;
  args: string[];
  readOnly: boolean;
  allowance?: Allowance;
}

/** One line of a worker's stdout. */
export type WorkerEvent =
  | { type: "activity"; activity: Activity }
  | { type: "ending"; ending: AgentEnding }
  /** Only for the log. */
  | { type: "note"; text: string }
  /** Only to keep the idle timeout away. */
  | { type: "alive" };
