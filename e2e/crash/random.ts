import { createHash } from "node:crypto";

/** Numbers from 0 up to 1. The same seed gives the same ones. */
export function seededRandom(seed: string) {
  let count = 0;
  return () => createHash("sha256").update(`${seed} ${count++}`).digest().readUInt32BE() / 2 ** 32;
}
