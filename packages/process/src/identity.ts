import { processTable } from "./table/process-table.ts";

/** Identifies one process. A pid alone would not, since the system reuses pids. */
export interface ProcessIdentity {
  pid: number;
  /** Opaque; only good for comparing. */
  startTime: string;
}

export function currentProcess(): ProcessIdentity {
  const entry = processTable.find(process.pid);
  if (entry === null) throw new Error("This process is missing from the process table.");
  return { pid: entry.pid, startTime: entry.startTime };
}

export function isAlive({ pid, startTime }: ProcessIdentity): boolean {
  const entry = processTable.find(pid);
  return entry !== null && !entry.isZombie && entry.startTime === startTime;
}
