import { randomBytes } from "node:crypto";
import { stampOf, stampPrefix } from "./stamp/stamp.ts";

export function newMarker(): string {
  return randomBytes(12).toString("hex");
}

/** The marker is in the name, so a Pawl that runs inside another adds to the outer one's markers. */
export function markerVariable(marker: string): string {
  return `PAWL_MARK_${marker}`;
}

/** What a command's processes inherit, so that they can be found. Either part identifies one. */
export interface Mark {
  variable: string;
  /** A stamp, or the first digits of several. */
  stamp: string;
}

/** The mark of every process that was started with this marker. */
export function markOf(marker: string): Mark {
  return { variable: markerVariable(marker), stamp: stampPrefix(marker) };
}

/** A mark for one command alone, since other running commands may share the caller's marker. */
export function newCommandMark(marker: string): Mark {
  const own = newMarker();
  return { variable: markerVariable(own), stamp: stampOf(marker, own) };
}
