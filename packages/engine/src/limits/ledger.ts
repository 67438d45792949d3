import { tokensOf, type AgentResult, type Spend, type Usage } from "../ports/agent.ts";
import type { Price, Prices } from "../ports/settings.ts";
import { findWait, reportedUsage, saveCall, saveWait, type CallKey } from "../store/calls.ts";
import type { Store } from "../store/store.ts";
import { waitAfter } from "./availability.ts";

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

export function priceOf(prices: Prices, label: string): Price | undefined {
  const [name = "", ...model] = label.split(":");
  const keys = [
    label,
    model.join(":"),
    model.join(":").split("/").at(-1) ?? "",
    name,
    name.split("/")[0] ?? "",
  ];
  return keys.map((key) => (Object.hasOwn(prices, key) ? prices[key] : undefined)).find(Boolean);
}

export function spendOf(usage: Usage, price: Price | undefined): Spend {
  const { inputTokens, cachedTokens, outputTokens, costUsd } = usage;
  if (costUsd !== null || !price || inputTokens === null || outputTokens === null)
    return { ...usage, costEstimated: false };
  const { input, cached = input, output } = price;
  const estimate = inputTokens * input + (cachedTokens ?? 0) * cached + outputTokens * output;
  return { ...usage, costUsd: estimate / 1e6, costEstimated: true };
}

/** An agent that is cut off may have told its tokens but not its cost. It is priced as its other calls were. */
function atSameRate(spend: Spend, others: Usage): Spend {
  const [tokens, theirTokens] = [tokensOf(spend), tokensOf(others)];
  if (spend.costUsd !== null || tokens === null || others.costUsd === null || !theirTokens)
    return spend;
  return { ...spend, costUsd: (others.costUsd * tokens) / theirTokens, costEstimated: true };
}
