import { Refusal } from "../refusal.js";
import { readById } from "../rows.js";

export async function getMember(store, id) {
  const member = await readById(store, "members", id);
  if (!member) throw new Refusal("NOT_FOUND", `No member ${id}`);
  return member;
}
