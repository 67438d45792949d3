import type { AgentEnding } from "../ports/agent.ts";
import { labelOf, type AgentChoices } from "../ports/agent-choice.ts";

/** Someone may pay the bill meanwhile, and a call that is refused costs nothing. */
const askAgainMs = 15 * 60_000;

/** Only a person can cure these endings, so Pawl moves to a fallback and does not wait. */
export function makesUnusable({ kind }: AgentEnding): boolean {
  return kind === "cannot-pay" || kind === "no-model";
}

/** The agents that cannot pay or cannot have their model. This is not stored, since another start may have another key. */
export class UnusableAgents {
  readonly #since = new Map<string, number>();

  note(agent: string, ending: AgentEnding, now: number): void {
    if (makesUnusable(ending)) this.#since.set(agent, now);
  }

  /** The choices that are still worth a call. Null if none is. */
  others(choices: AgentChoices, now: number): AgentChoices | null {
    const [first, ...rest] = choices.filter(
      (choice) => now >= (this.#since.get(labelOf(choice)) ?? -Infinity) + askAgainMs,
    );
    return first ? [first, ...rest] : null;
  }
}
