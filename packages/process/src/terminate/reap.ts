import { markerVariable } from "../marker.ts";
import type { ProcessEntry } from "../table/entry.ts";
import { endProcesses, type Selection } from "./end-processes.ts";

/** Ends every process that carries the marker, such as those that a crashed engine left. */
export function reap(marker: string): Promise<void> {
  return endProcesses((living) => selectMarked(living, marker));
}

export function selectMarked(entries: ProcessEntry[], marker: string): Selection {
  const answers = entries.map((entry) => entry.carries(markerVariable(marker)));
  return { chosen: entries.filter((_, index) => answers[index]), isUnsure: answers.includes(null) };
}
