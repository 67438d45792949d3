import { getMember } from "../members/get-member.js";
import { Refusal } from "../refusal.js";
import { balance } from "./balance.js";
import { inTurn } from "../in-turn.js";

/** Takes a payment, and returns what is still owed. Paying in full ends a suspension. */
export function payFine(store, memberId, cents, today) {
  return inTurn(store, async () => {
    const member = await getMember(store, memberId);
    const owed = await balance(store, memberId, today);
    if (cents > owed) throw new Refusal("OVERPAID", `${member.name} owes only ${owed} cents`);
    store.insert("payments", { memberId, cents });
    if (cents === owed) store.update("members", memberId, { suspended: false });
    return owed - cents;
  });
}
