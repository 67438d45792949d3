import type { SliceEvent } from "../machines/slice-events.ts";
import type { Slice } from "../machines/slice-machine.ts";
import { memberOf } from "./assign.ts";
import type { Change } from "./ledger.ts";
import type { Untangling } from "./needs.ts";
import type { SliceRecord } from "./record.ts";

// Moving changes between slices, each in one transaction.

export function breakCircle(record: SliceRecord, circle: readonly Slice[], how: Untangling): void {
  const fill = (changes: Change[]): Extract<SliceEvent, { type: "slice.filled" }> => ({
    type: "slice.filled",
    members: changes.map(memberOf),
    isAnew: true,
  });
  const slices = record.slices.filter(({ id }) => circle.some((slice) => slice.id === id));
  const [first = "", ...rest] = slices.map(({ id }) => id);
  record.write(() => {
    if (how.kind === "split") {
      record.send(how.slice.id, fill(how.earlier));
      record.add({ ...fill(how.later), group: how.slice.snapshot.context.group });
      return;
    }
    const group = [...new Set(slices.map(({ snapshot }) => snapshot.context.group))].join(" + ");
    for (const id of rest) record.remove(id);
    const news = `takes in ${rest.join(", ")}, since they only pass together.`;
    record.send(first, { ...fill(how.changes), group, isJoined: true }, news);
  });
}

/** Moves changes that have not been sent into a slice that has. */
export function takeAlong(
  record: SliceRecord,
  { id, snapshot }: Slice,
  changes: readonly Change[],
): void {
  const taken = new Set(changes.map(({ commit }) => commit));
  const homes = new Set([...taken].flatMap((commit) => record.homes.get(commit) ?? []));
  record.write(() => {
    for (const home of homes) {
      const members = home.snapshot.context.members.filter(({ commit }) => !taken.has(commit));
      if (members.length === 0) record.remove(home.id);
      else record.send(home.id, { type: "slice.filled", members, isAnew: true });
    }
    const members = [...snapshot.context.members, ...changes.map(memberOf)];
    record.send(id, { type: "slice.filled", members, isAnew: true });
  });
}
