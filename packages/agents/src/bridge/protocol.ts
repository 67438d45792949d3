import { text } from "node:stream/consumers";
import type { Activity, AgentEnding, Allowance } from "@pawl/engine/ports";

/** A bridge gets the prompt on stdin, and the rest as JSON in its one argument. */
export interface BridgeRequest {
  prompt: string;
  model?: string;
  args: string[];
  readOnly: boolean;
  allowance?: Allowance;
}

/** One line of a bridge's stdout. */
export type BridgeEvent =
  | { type: "activity"; activity: Activity }
  | { type: "ending"; ending: AgentEnding }
  /** Whether a tool is at work from now on. */
  | { type: "busy"; isBusy: boolean }
  /** Only for the log. */
  | { type: "note"; text: string }
  /** Only to keep the idle timeout away. */
  | { type: "alive" };

export async function readRequest(): Promise<BridgeRequest> {
  const argument = JSON.parse(process.argv[2] ?? "") as Omit<BridgeRequest, "prompt">;
  return { ...argument, prompt: await text(process.stdin) };
}
