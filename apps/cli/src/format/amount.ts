import type { Spend, Usage, Waiting } from "@pawl/host";

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function duration(ms: number): string {
  const whole = Math.max(0, Math.floor(ms / 1000));
  const minutes = Math.floor(whole / 60);
  const hours = Math.floor(minutes / 60);
  if (hours >= 48) return `${Math.floor(hours / 24)}d`;
  if (hours > 0) return `${hours}h ${twoDigits(minutes % 60)}m`;
  return minutes > 0 ? `${minutes}m ${twoDigits(whole % 60)}s` : `${whole}s`;
}

/** Tokens and dollars, each only if it is known. */
export function spend(usages: (Usage & Partial<Spend>)[]): string[] {
  const tokens = sum(
    usages.flatMap((each) => [each.inputTokens, each.cachedTokens, each.outputTokens]),
  );
  const cost = sum(usages.map((each) => each.costUsd));
  const dollars = cost && cost < 0.005 ? "<$0.01" : `$${cost?.toFixed(2)}`;
  const label = usages.some((each) => each.costEstimated) ? " (estimate)" : "";
  return [
    ...(tokens === null ? [] : [`${compact(tokens)} tokens`]),
    ...(cost === null ? [] : [dollars + label]),
  ];
}

/** Says what a run waits for and until when, in local time, with the day if that is not today. */
export function countdown({ reason, agent, message, until }: Waiting, now: number): string {
  if (until === null)
    return reason === "slots" ? "Waiting for a free slot" : message.replace(/\.$/, "");
  const end = new Date(until);
  const isToday = end.toDateString() === new Date(now).toDateString();
  const day = isToday ? "" : `${end.toLocaleDateString("en-GB", { weekday: "short" })} `;
  const left = duration(end.getTime() - now + 999);
  return `Waiting for ${agent ?? "a new day"} until ${day}${end.toTimeString().slice(0, 8)} (${left} left)`;
}

export function size(bytes: number): string {
  if (bytes >= 1e9) return `${(bytes / 1e9).toFixed(1)} GB`;
  return bytes >= 1e6 ? `${(bytes / 1e6).toFixed(1)} MB` : `${Math.ceil(bytes / 1e3)} kB`;
}

export function seconds(ms: number): string {
  return `${(ms / 1000).toFixed(1)}s`;
}

export function shortCommit(commit: string): string {
  return commit.slice(0, 7);
}

/** No formatter is made at load time, since the first takes 10 ms and most commands need none. */
const compact = (count: number): string =>
  count.toLocaleString("en", { notation: "compact", maximumFractionDigits: 1 });

function sum(values: (number | null)[]): number | null {
  const known = values.filter((value) => value !== null);
  return known.length === 0 ? null : known.reduce((total, value) => total + value);
}

function twoDigits(value: number): string {
  return String(value).padStart(2, "0");
}
