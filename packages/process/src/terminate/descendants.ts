import type { ProcessEntry } from "../table/entry.ts";
import { endProcesses, type Selection } from "./end-processes.ts";
import { selectMarked } from "./reap.ts";

/** Ends `root`, which leads its own session, and all that it started. */
export function endDescendants(root: ProcessEntry, marker: string): Promise<void> {
  return endProcesses(descendantSelector(root, marker));
}

/**
 * Agents start their commands in new sessions, and some programs clear their environment, so any
 * one of three ties counts: the session, the marker or a parent. Once found, a process is
 * remembered, since ending its parent may cut its only tie.
 */
export function descendantSelector(
  root: ProcessEntry,
  marker: string,
): (living: ProcessEntry[]) => Selection {
  const startTimes = new Map([[root.pid, root.startTime]]);
  const isKnown = (entry: ProcessEntry): boolean => startTimes.get(entry.pid) === entry.startTime;

  return (living) => {
    const younger = living.filter((entry) => entry.startOrder >= root.startOrder);
    const isPidReused = younger.some((entry) => entry.pid === root.pid && !isKnown(entry));
    const { chosen: marked, isUnsure } = selectMarked(younger, marker);
    const family = new Set([
      ...marked,
      ...younger.filter((entry) => isKnown(entry) || (entry.leader === root.pid && !isPidReused)),
    ]);
    // A set's iterator also visits what is added on the way.
    for (const member of family) {
      startTimes.set(member.pid, member.startTime);
      for (const entry of younger) if (entry.parent === member.pid) family.add(entry);
    }
    return { chosen: younger.filter((entry) => family.has(entry)), isUnsure };
  };
}
