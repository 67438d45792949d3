import type { AgentChoice } from "../ports/agent.ts";

export type Role = "work" | "note" | "plan" | "review";

/** In order of preference. */
export type AgentChoices = readonly [AgentChoice, ...AgentChoice[]];

/** `NAME[:MODEL]`. It is stored and shown, so it holds no command or argument, which may hold a key. */
export function labelOf(choice: AgentChoice): string {
  if (choice.kind === "command") return "command";
  const name = choice.name.toLowerCase();
  return choice.model === undefined ? name : `${name}:${choice.model}`;
}
