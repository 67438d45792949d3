import { balance } from "../fines/balance.js";
import { inTurn } from "../in-turn.js";
import { readRows } from "../rows.js";

/** Suspends the members who owe more than `cents`, and returns their ids. */
export function suspendDebtors(store, cents, today) {
  return inTurn(store, async () => {
    const ids = [];
    // Read to the end first: a suspension would shift the later pages.
    const active = { from: "members", where: [["suspended", "=", false]] };
    for (const member of await readRows(store, active)) {
      if ((await balance(store, member.id, today)) <= cents) continue;
      store.update("members", member.id, { suspended: true });
      ids.push(member.id);
    }
    return ids;
  });
}
