import { hostname } from "node:os";
import { currentProcess, isAlive, type ProcessIdentity } from "@pawl/process";

/** The process that holds a lease or a lock. */
export interface Holder extends ProcessIdentity {
  host: string;
}

let identity: ProcessIdentity | undefined;

export function thisProcess(): Holder {
  return { ...(identity ??= currentProcess()), host: hostname() };
}

/** It ignores the host's name, which may have changed since. */
export function isThisProcess({ pid, startTime }: Holder): boolean {
  const own = thisProcess();
  return pid === own.pid && startTime === own.startTime;
}

/** A process on another machine cannot be looked at, so it is never known to be dead. */
export function isKnownDead(holder: Holder): boolean {
  return holder.host === hostname() && !isAlive(holder);
}

export function isKnownAlive(holder: Holder): boolean {
  return holder.host === hostname() && isAlive(holder);
}

/** Another host name is not enough: a laptop changes its name with its network, and its processes live on. */
export function isElsewhere(holder: Holder): boolean {
  return holder.host !== hostname() && !isAlive(holder);
}
