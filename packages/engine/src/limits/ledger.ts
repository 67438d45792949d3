import type { AgentResult, Spend } from "../ports/agent.ts";
import type { Prices } from "../ports/settings.ts";
import { reportedUsage, saveCall, type CallKey } from "../store/calls.ts";
import type { Store } from "../store/store.ts";
import { findWait, saveWait } from "../store/waits.ts";
import { atSameRate, priceOf, spendOf } from "./price.ts";
import { waitAfter } from "./wait.ts";

export interface Call extends CallKey, Pick<AgentResult, "ending" | "usage"> {
  /** Its label. */
  agent: string;
}

/** Stores what a call cost, and what its ending means for everyone who uses that agent. */
export function enterCall(store: Store, prices: Prices, call: Call, now: number): Spend {
  const { ending, usage, ...key } = call;
  const priced = spendOf(usage, priceOf(prices, call.agent));
  const isCostMissing = priced.costUsd === null && usage.outputTokens !== null;
  const spend = isCostMissing ? atSameRate(priced, reportedUsage(store, call)) : priced;
  store.write(() => {
    if (!saveCall(store, { ...key, ...spend, at: now })) return;
    saveWait(store, call.agent, waitAfter(call.agent, ending, findWait(store, call.agent), now));
  });
  return spend;
}
