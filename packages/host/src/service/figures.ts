import {
  costToday,
  countTasks,
  countTicked,
  listRuns,
  listTickets,
  readSummary,
  usageSince,
  type HostLimits,
} from "@pawl/engine";
import type { Spend } from "@pawl/engine/ports";
import type { Parts } from "../parts.ts";
import { countDeliveries } from "../store/outbox.ts";

/** The whole host at a glance. */
export interface Figures {
  runs: Record<string, number>;
  tasks: Record<string, number>;
  slots: Record<"agent" | "verify", { limit: number | null; held: number; awaited: number }>;
  usage: Spend;
  costToday: number;
  undelivered: number;
}

export function figuresOf({ store, clock }: Parts, limits: HostLimits): Figures {
  const runs: Record<string, number> = {};
  for (const row of listRuns(store)) {
    // Only these two can hide a dead owner.
    const { state } = ["running", "waiting"].includes(row.state)
      ? readSummary(store, row, clock())
      : row;
    runs[state] = (runs[state] ?? 0) + 1;
  }
  const use = (
    kind: "agent" | "verify",
    limit: number | null = null,
  ): Figures["slots"]["agent"] => {
    const tickets = listTickets(store, kind);
    const held = tickets.filter(({ granted }) => granted).length;
    return { limit, held, awaited: tickets.length - held };
  };
  const [tasks, ticked] = [countTasks(store), countTicked(store)];
  return {
    runs,
    tasks:
      ticked === 0 ? tasks : { ...tasks, committed: (tasks.committed ?? ticked) - ticked, ticked },
    slots: { agent: use("agent", limits.slots), verify: use("verify", limits.verifySlots) },
    usage: usageSince(store, 0),
    costToday: costToday(store, clock()),
    undelivered: countDeliveries(store),
  };
}
