import { decodeText, PlanError } from "@pawl/plan";
import { longestProse } from "../prompt/sections.ts";

/** What a run makes of its file: a list of tasks, a goal to approach, or work for one session. */
export type RunMode = "plan" | "goal" | "oneshot";

export function proseOf(bytes: Uint8Array): string {
  const text = decodeText(bytes).trim();
  if (text === "" || text.includes("\0"))
    throw new PlanError("It holds no text.", "Say in it what is to be achieved.");
  return fitting(text);
}

export function fitting(text: string): string {
  if (text.length <= longestProse) return text;
  throw new PlanError(
    `It is over ${longestProse.toLocaleString("en")} characters long, too much for one prompt.`,
    "Shorten it, or run it as a plan of several tasks.",
  );
}
