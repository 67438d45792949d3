import { Refusal } from "../refusal.js";
import { inTurn } from "../in-turn.js";
import { readRows } from "../rows.js";

export function registerMember(store, { name, email }) {
  return inTurn(store, async () => {
    const sameAddress = (member) => member.email.toLowerCase() === email.toLowerCase();
    const members = await readRows(store, { from: "members" });
    if (members.some(sameAddress)) {
      throw new Refusal("EMAIL_TAKEN", `${email} is registered already`);
    }
    return store.insert("members", { name, email, suspended: false });
  });
}
