import { oneLine, shortList } from "@pawl/process";
import type { Slice } from "../machines/slice-machine.ts";
import type { Change } from "./ledger.ts";
import type { ShipParts } from "./parts.ts";

// Why a slice does not move. The same cause is stored and told once, however often it is found.

type Parts = Pick<ShipParts, "record">;

/** Only a person can move it on. They are told on its pull request, and through the run's webhooks. */
export function block(
  { record }: Parts,
  { id, snapshot }: Slice,
  { reason, key, tried }: { reason: string; key: string; tried?: string },
): void {
  const { value, context } = snapshot;
  if (value === "blocked" && context.reason === reason && context.tried === (tried ?? null)) return;
  // A rung's output stays on this machine, since a pull request may be public.
  const [cause = ""] = reason.split("\n", 1);
  const reply = { key: `blocked-${key}`, text: `Pawl has stopped, and needs a person. ${cause}` };
  const isNews = !context.heard.includes(reply.key);
  const event = { type: "slice.blocked", reason, tried, reply } as const;
  record.send(id, event, isNews ? `is blocked. ${reason}` : undefined);
}

/** It goes on by itself once those changes have been merged. */
export function waitFor(
  { record }: Parts,
  { id, snapshot }: Slice,
  needs: readonly Change[],
  why: string,
): void {
  const homes = [...new Set(needs.flatMap(({ commit }) => record.homes.get(commit) ?? []))];
  const tasks = needs.map(({ task, commit }) => task?.id ?? commit.slice(0, 7));
  const isRejected = homes.some((home) => home.snapshot.value === "closed");
  const reason = `${why} without ${shortList(tasks, 5)}.`;
  const names = shortList(
    homes.map((home) => home.id),
    5,
  );
  const text = `Please do not merge this yet. ${reason} Pawl updates it when that has been merged.`;
  const key = `waits-${needs[0]?.commit.slice(0, 12)}`;
  const reply = snapshot.context.pull ? { key, text } : undefined;
  const event = {
    type: "slice.held",
    needs: needs.map(({ commit }) => commit),
    reason,
    reply,
  } as const;
  const rejected = isRejected ? ", which was rejected" : "";
  record.send(id, event, `waits for ${names}${rejected}. ${oneLine(reason)}`);
}
