import { usageSince } from "../store/calls.ts";
import { findServer } from "../store/servers.ts";
import type { Store } from "../store/store.ts";

/** What all runs on the host may use together. What is left out has no limit. */
export interface HostLimits {
  slots?: number;
  verifySlots?: number;
  /** Dollars in a UTC day. */
  dailyCost?: number;
}

const dayMs = 24 * 3_600_000;

/** The server's hold for every process, so that all count against the same numbers. */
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
