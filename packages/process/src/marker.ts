import { randomBytes } from "node:crypto";

export function newMarker(): string {
  return randomBytes(12).toString("hex");
}

/** The marker is in the name, so a Pawl that runs inside another adds to the outer one's markers. */
export function markerVariable(marker: string): string {
  return `PAWL_MARK_${marker}`;
}
