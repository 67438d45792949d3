import { createHash } from "node:crypto";

export const listOf = (length, valueAt) => Array.from({ length }, (_, index) => valueAt(index));

/** Numbers below `range` that look random, and are the same for the same seed. */
export function randomList(seed, length, range = 2 ** 32) {
  const bytes = createHash("shake256", { outputLength: 4 * length })
    .update(seed)
    .digest();
  return listOf(length, (index) => bytes.readUInt32LE(4 * index) % range);
}

/** Every list of this length over as many values, and so every order, with and without ties. */
export function everyList(length) {
  return listOf(length ** length, (code) =>
    listOf(length, (place) => Math.floor(code / length ** place) % length),
  );
}
