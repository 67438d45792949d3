import type { AgentEnding } from "@pawl/engine";
import type { Answer } from "./ask.ts";

/** What is wrong with an answer that the model can put right if it is told. */
export interface Mistake {
  /** Completes "The model …". */
  fault: string;
  advice: string;
}

export const cutOff: Mistake = {
  fault: "reached its output limit",
  advice:
    "Your reply reached the output limit and was cut off, so its last part had no effect. Send less at once: create a long file with its first part, and add the rest in further calls.",
};

const empty: Mistake = {
  fault: "gave an empty answer",
  advice: "Your reply was empty. Go on with the task, or give your final report if it is done.",
};

/** What to make of a whole answer that calls no tool. */
export function readFinalAnswer({ finishReason, hasText }: Answer): AgentEnding | Mistake {
  if (finishReason === "stop") return hasText ? { kind: "finished" } : empty;
  if (finishReason === "length") return cutOff;
  if (finishReason === "content-filter") {
    return { kind: "failed", reason: "The model's answer was refused by a content filter" };
  }
  // Some servers say this whenever tools were on offer.
  if (finishReason === "tool-calls" && hasText) return { kind: "finished" };
  return {
    fault: `stopped early (${finishReason})`,
    advice: `Your reply ended with ${finishReason}, and no tool was run. Make the call again, with arguments that are valid JSON.`,
  };
}
