import type { HostLimits } from "../ports/settings.ts";
import { usageSince } from "../store/calls.ts";
import { findServer } from "../store/servers.ts";
import type { Store } from "../store/store.ts";

const dayMs = 24 * 3_600_000;

/** If there is a server, its limits apply to every process, so that all count against the same numbers. */
export function limitsNow(store: Store, configured: HostLimits): HostLimits {
  return findServer(store)?.limits ?? configured;
}

export function costToday(store: Store, now: number): number {
  return usageSince(store, now - (now % dayMs)).costUsd ?? 0;
}

/** Set if the day's money is spent. */
export function dailyCapReached(
  store: Store,
  configured: HostLimits,
  now: number,
): { message: string; until: number } | null {
  const { dailyCost } = limitsNow(store, configured);
  const spent = dailyCost === undefined ? 0 : costToday(store, now);
  // A sum of dollars in floating point may fall a hair short.
  if (spent + 1e-9 < (dailyCost ?? Infinity)) return null;
  const message = `The host has spent $${spent.toFixed(2)} today, and its daily cap is $${dailyCost}.`;
  return { message, until: now - (now % dayMs) + dayMs };
}
