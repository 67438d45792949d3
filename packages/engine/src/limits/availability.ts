import { setTimeout as sleep } from "node:timers/promises";
import { labelOf, type AgentChoices } from "../ports/agent-choice.ts";
import type { AgentChoice } from "../ports/agent.ts";
import type { Clock } from "../ports/clock.ts";
import type { Store } from "../store/store.ts";
import type { Wait } from "../store/stored.ts";
import { findWait } from "../store/waits.ts";

export type Availability = { agent: AgentChoice; wait?: never } | { agent: null; wait: Wait };

/** The first choice that is not waiting, or else the wait that ends first. */
export function availability(store: Store, choices: AgentChoices, now: number): Availability {
  const waits: Wait[] = [];
  for (const agent of choices) {
    const wait = findWait(store, labelOf(agent));
    if (wait === null || wait.until <= now) return { agent };
    waits.push(wait);
  }
  return { agent: null, wait: waits.reduce((a, b) => (b.until < a.until ? b : a)) };
}

export interface WaitListener {
  onWait(wait: Wait): void;
  givesUp(): boolean;
}

/** Looks again and again, since another process may lengthen a wait or call it off. */
export async function awaitAgent(
  { store, clock }: { store: Store; clock: Clock },
  choices: AgentChoices,
  listener: WaitListener,
): Promise<AgentChoice | null> {
  for (let told = 0; ; await sleep(200)) {
    const { agent, wait } = availability(store, choices, clock());
    if (agent !== null || listener.givesUp()) return agent;
    if (wait.until !== told) listener.onWait(wait);
    told = wait.until;
  }
}
