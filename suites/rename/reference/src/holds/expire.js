import { inTurn } from "../in-turn.js";
import { readRows } from "../rows.js";

/** Drops the holds that were placed before the day, and returns how many there were. */
export function expireHolds(store, day) {
  return inTurn(store, async () => {
    const stale = await readRows(store, { from: "holds", where: [["placedOn", "<", day]] });
    for (const { id } of stale) store.remove("holds", id);
    return stale.length;
  });
}
