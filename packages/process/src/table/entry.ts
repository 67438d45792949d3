import type { Mark } from "../marker.ts";

export interface ProcessTable {
  find(pid: number): ProcessEntry | null;
  list(): Promise<ProcessEntry[]>;
}

export interface ProcessEntry {
  pid: number;
  parent: number;
  /** The pid of its session's leader or, where the system does not tell, of its group's. */
  leader: number;
  isZombie: boolean;
  /** Differs between two processes that had the same pid, also across a reboot. */
  startTime: string;
  /** Orders processes by their start. The unit depends on the system. */
  startOrder: number;
  /** Whether it has the mark's variable or stamp. Null during an exec, so the caller asks again. */
  carries(mark: Mark): boolean | null;
}
