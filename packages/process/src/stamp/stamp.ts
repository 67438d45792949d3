import { createHash } from "node:crypto";

// A daemon that sets its title overwrites its environment, and our marker with it. So on Linux each
// command also gets a stamp: a number in a resource limit, too large to limit anything. Limits
// outlast fork, exec and setsid, and anyone can read them in /proc/PID/limits.

/** The limits that can hold a stamp, by prlimit's name and by /proc's. */
const labels = {
  locks: "Max file locks",
  rss: "Max resident set",
  rttime: "Max realtime timeout",
};

export type LimitName = keyof typeof labels;

/** Linux ignores the first two. The third is in microseconds, so a stamp there allows 200,000 years. */
export const limitNames = Object.keys(labels) as LimitName[];

/**
 * One command's stamp, which is below 2^63. It begins with the digits of the caller's marker,
 * since that is all that recovery knows.
 */
export function stampOf(marker: string, ownMarker: string): string {
  return stampPrefix(marker) + digitsOf(ownMarker, 7);
}

/** What the stamps of all commands with this marker begin with. */
export function stampPrefix(marker: string): string {
  return `7${digitsOf(marker, 11)}`;
}

/** The stamps in the text of /proc/PID/limits. */
export function stampsIn(limits: string): string[] {
  return limitNames.map((name) => readLimit(limits, name).soft).filter(isStamp);
}

/**
 * The limit that will hold the stamps. One that nobody has set is preferred, so that the user's
 * limits and an outer Pawl's stamp stay. If none is free, the innermost stamp is overwritten.
 */
export function chooseLimit(limits: string, names: readonly LimitName[]): LimitName | null {
  const soft = (name: LimitName): string => readLimit(limits, name).soft;
  const open = names.filter((name) => readLimit(limits, name).hard === "unlimited");
  const free = open.find((name) => soft(name) === "unlimited");
  return free ?? open.findLast((name) => isStamp(soft(name))) ?? null;
}

function isStamp(value: string): boolean {
  return /^7\d{18}$/.test(value);
}

function readLimit(limits: string, name: LimitName): { soft: string; hard: string } {
  const [, soft = "", hard = ""] = new RegExp(`${labels[name]} +(\\S+) +(\\S+)`).exec(limits) ?? [];
  return { soft, hard };
}

function digitsOf(marker: string, count: number): string {
  const hash = createHash("sha256").update(marker).digest().readBigUInt64BE();
  return String(hash % 10n ** BigInt(count)).padStart(count, "0");
}
