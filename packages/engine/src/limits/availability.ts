import { setTimeout as sleep } from "node:timers/promises";
import { labelOf, type AgentChoice, type AgentChoices, type AgentEnding } from "../ports/agent.ts";
import type { Clock } from "../ports/clock.ts";
import { findWait } from "../store/calls.ts";
import type { Store } from "../store/store.ts";
import type { Wait } from "../store/stored.ts";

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

const firstBackoffMs = 5000;
const longestBackoffMs = 15 * 60_000;
/** No plan's window is longer than a week, so a later reset time is a misreading. */
const longestWaitMs = 8 * 24 * 3_600_000;

/** An agent's wait after one of its calls has ended. */
export function waitAfter(
  agent: string,
  ending: AgentEnding,
  before: Wait | null,
  now: number,
): Wait | null {
  // A call that succeeds may have begun before the limit was reached, so it does not end a wait.
  const standing = before !== null && before.until > now ? before : null;
  if (ending.kind === "finished") return standing;
  if (ending.kind !== "rate-limit" && ending.kind !== "outage") return before;

  const strikes = standing?.strikes ?? (before?.strikes ?? 0) + 1;
  const backoff = now + Math.min(firstBackoffMs * 2 ** (strikes - 1), longestBackoffMs);
  const reset = ending.kind === "rate-limit" ? (ending.until ?? 0) : 0;
  const isCredible = reset > now && reset < now + longestWaitMs;
  const until = isCredible ? reset : (standing?.until ?? backoff);
  return { agent, reason: ending.kind, message: ending.reason, until, strikes };
}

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
