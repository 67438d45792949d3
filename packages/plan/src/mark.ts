import { readFolder } from "./folder/folder.ts";
import { editFolder, unpackFolder } from "./folder/packed.ts";
import { readFormat } from "./formats.ts";
import { applyEdits, planText } from "./syntax/source.ts";

/** Sets the done marks of the tasks at these indexes into `Plan.tasks`, and keeps every other byte. */
export function markDone(
  bytes: Uint8Array,
  positions: readonly number[],
  tag?: string,
  readAs?: string,
): Uint8Array {
  return planMarker(bytes, tag, readAs)(positions);
}

/**
 * The inverse of `markDone`. A task that counts as done because it is set aside is opened too. It
 * throws a `PlanError` if a YAML alias would carry the edit to another task.
 */
export function markOpen(
  bytes: Uint8Array,
  positions: readonly number[],
  tag?: string,
  readAs?: string,
): Uint8Array {
  return marker("markOpen", bytes, tag, readAs)(positions);
}

type Marker = (positions: readonly number[]) => Uint8Array;

/** `markDone` for marking one plan many times. It is read once. */
export function planMarker(bytes: Uint8Array, tag?: string, readAs?: string): Marker {
  return marker("markDone", bytes, tag, readAs);
}

function marker(
  way: "markDone" | "markOpen",
  bytes: Uint8Array,
  tag?: string,
  readAs?: string,
): Marker {
  const folder = unpackFolder(bytes);
  const text = folder ? "" : planText(bytes);
  const reading = folder
    ? readFolder(folder, () => undefined)
    : readFormat(text, () => undefined, undefined, tag, { readAs });
  return (positions) => {
    const missing = positions.find((position) => reading.tasks[position] === undefined);
    if (missing !== undefined) throw new RangeError(`The plan has no task at position ${missing}`);
    const edits = reading[way]([...new Set(positions)]);
    return folder ? editFolder(folder, edits) : applyEdits(bytes, text, edits);
  };
}
