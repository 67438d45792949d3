import { markOf, type Mark } from "../marker.ts";
import type { ProcessEntry } from "../table/entry.ts";
import { endProcesses, type Selection } from "./end-processes.ts";

/** Ends all that was started with the marker, such as what a crashed engine left. */
export async function reap(marker: string): Promise<void> {
  await endDescendants(null, markOf(marker));
}

/**
 * Ends `root`, which leads its own session and is null if it is gone already, and all that it
 * started. False if nothing was left to end.
 */
export function endDescendants(root: ProcessEntry | null, mark: Mark): Promise<boolean> {
  return endProcesses(descendantSelector(root, mark));
}

/**
 * Agents start their commands in new sessions, and some programs clear their environment, so any
 * one of three ties counts: the session, the mark or a parent. Once found, a process is
 * remembered, since ending its parent may cut its only tie.
 */
export function descendantSelector(
  root: ProcessEntry | null,
  mark: Mark,
): (living: ProcessEntry[]) => Selection {
  const startTimes = new Map(root ? [[root.pid, root.startTime]] : []);
  const isKnown = (entry: ProcessEntry): boolean => startTimes.get(entry.pid) === entry.startTime;

  return (living) => {
    const younger = living.filter((entry) => entry.startOrder >= (root?.startOrder ?? 0));
    const isPidReused = younger.some((entry) => entry.pid === root?.pid && !isKnown(entry));
    const isInSession = (entry: ProcessEntry): boolean =>
      entry.leader === root?.pid && !isPidReused;
    const answers = younger.map((entry) => entry.carries(mark));
    const family = new Set(
      younger.filter((entry, index) => answers[index] || isKnown(entry) || isInSession(entry)),
    );
    // A set's iterator also visits what is added on the way.
    for (const member of family) {
      startTimes.set(member.pid, member.startTime);
      for (const entry of younger) if (entry.parent === member.pid) family.add(entry);
    }
    const chosen = younger.filter((entry) => family.has(entry));
    return { chosen, isUnsure: answers.includes(null) };
  };
}
