import type { AgentChoice } from "./agent.ts";

export type Role = "work" | "note" | "plan" | "review";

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
