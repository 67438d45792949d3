import { readFormat } from "./formats.ts";
import { applyEdits, readSource } from "./syntax/source.ts";

/** Sets the done marks of the tasks at these indexes into `Plan.tasks`, and keeps every other byte. */
export function markDone(
  bytes: Uint8Array,
  positions: readonly number[],
  tag?: string,
): Uint8Array {
  return planMarker(bytes, tag)(positions);
}

/** The same for marking one plan many times. It is read once. */
export function planMarker(
  bytes: Uint8Array,
  tag?: string,
): (positions: readonly number[]) => Uint8Array {
  const source = readSource(bytes);
  const reading = readFormat(source, () => undefined, undefined, tag);
  return (positions) => applyEdits(source, reading.markDone([...new Set(positions)]));
}
