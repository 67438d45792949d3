import { setTimeout as sleep } from "node:timers/promises";
import type { ProcessEntry } from "../table/entry.ts";
import { processTable } from "../table/process-table.ts";

const graceMs = 5000;
/** A process that is stuck in the kernel outlasts even SIGKILL, and must not hang the engine. */
const giveUpMs = graceMs + 5000;
const longestPauseMs = 100;
const mostSecondLooks = 3;

export interface Selection {
  chosen: ProcessEntry[];
  /** Some process was in the middle of an exec, so it is not known whether it is one of them. */
  isUnsure: boolean;
}

/**
 * Asks the selected processes to stop, kills them after a grace period, and resolves when none is
 * left. Every signal follows a fresh look at the table, so a pid that was reused is left alone.
 * False if there was none.
 */
export async function endProcesses(
  select: (living: ProcessEntry[]) => Selection,
): Promise<boolean> {
  const started = performance.now();
  const asked = new Set<number>();
  const outOfReach = new Set<number>();
  let secondLooks = 0;

  for (let pauseMs = 2; ; pauseMs = Math.min(pauseMs * 2, longestPauseMs)) {
    const { chosen, isUnsure } = select(await listLiving());
    const pids = chosen.map(({ pid }) => pid).filter((pid) => !outOfReach.has(pid));
    const elapsedMs = performance.now() - started;

    if (pids.length === 0 && (!isUnsure || ++secondLooks > mostSecondLooks)) return asked.size > 0;
    if (elapsedMs >= graceMs) {
      for (const pid of pids) if (!send(pid, "SIGKILL")) outOfReach.add(pid);
      if (elapsedMs >= giveUpMs) return asked.size > 0;
    } else if (!pids.some((pid) => asked.has(pid))) {
      // A new process may be cleaning up for one that is stopping, so it is signalled later.
      for (const pid of pids) {
        asked.add(pid);
        // A stopped process only handles SIGTERM once it runs again.
        if (!send(pid, "SIGTERM") || !send(pid, "SIGCONT")) outOfReach.add(pid);
      }
    }
    await sleep(pauseMs);
  }
}

/** Oldest first: a shell that outlived its child would go on to its next command. */
async function listLiving(): Promise<ProcessEntry[]> {
  return (await processTable.list())
    .filter((entry) => !entry.isZombie && entry.pid !== process.pid)
    .sort((a, b) => a.startOrder - b.startOrder || a.pid - b.pid);
}

/** False if the process belongs to another user, as after `sudo`. */
function send(pid: number, signal: NodeJS.Signals): boolean {
  try {
    process.kill(pid, signal);
    return true;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ESRCH";
  }
}
