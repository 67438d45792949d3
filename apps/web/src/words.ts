import type { Run } from "@pawl/http/client";

export function spend({
  costUsd,
  costEstimated,
  inputTokens,
  cachedTokens,
  outputTokens,
}: Run["usage"]): string {
  if (costUsd !== null) return `${costEstimated ? "about " : ""}${dollars(costUsd)}`;
  if (inputTokens === null) return "unknown";
  const tokens = inputTokens + (cachedTokens ?? 0) + (outputTokens ?? 0);
  return `${tokens.toLocaleString("en", { notation: "compact" })} tokens`;
}

/** Of runs whose cost may be unknown, which is not zero. */
export function totalSpend(runs: readonly Pick<Run, "usage">[]): string | null {
  const known = runs.flatMap(({ usage }) => (usage.costUsd === null ? [] : usage));
  if (known.length === 0) return null;
  const sum = dollars(known.reduce((total, { costUsd }) => total + (costUsd ?? 0), 0));
  const about = known.some(({ costEstimated }) => costEstimated) ? "about " : "";
  const unknown = runs.length - known.length;
  return `${about}${sum}${unknown > 0 ? `, without ${counted(unknown, "run")} of unknown cost` : ""}`;
}

export function dollars(amount: number): string {
  return amount.toLocaleString("en", { style: "currency", currency: "USD" });
}

export function duration(ms: number): string {
  if (ms < 1000) return `${Math.round(ms)} ms`;
  const seconds = ms / 1000;
  if (seconds < 60) return `${seconds < 10 ? seconds.toFixed(1) : Math.round(seconds)} s`;
  if (seconds < 3600) return `${Math.round(seconds / 60)} min`;
  return seconds < 172_800
    ? `${(seconds / 3600).toFixed(1)} h`
    : `${Math.round(seconds / 86_400)} days`;
}

export function ago(time: string): string {
  const ms = Date.now() - Date.parse(time);
  return ms < 60_000 ? "just now" : `${duration(ms)} ago`;
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function projectName({ project, checkout }: Pick<Run, "project" | "checkout">): string {
  return project ?? checkout.split("/").at(-1) ?? checkout;
}

const reasons: Record<string, string> = {
  "max-iterations": "It reached its iteration limit.",
  interrupted: "It was interrupted.",
  crashed: "Its process died.",
  sampled: "The tasks of its sample have had their turn.",
  only: "The tasks that were chosen have had their turn, and others remain.",
  steered: "It goes on when you resume it.",
};

/** Why a run waits or has stopped. */
export function why({
  waiting,
  message,
  reason,
}: Pick<Run, "waiting" | "message" | "reason">): string | null {
  if (!waiting) return message ?? reasons[reason ?? ""] ?? reason;
  const until = waiting.until && `Waiting until ${new Date(waiting.until).toLocaleString()}.`;
  return [waiting.agent && `${waiting.agent}:`, waiting.message, until].filter(Boolean).join(" ");
}

export function isLive({ state }: Pick<Run, "state">): boolean {
  return state === "queued" || state === "running" || state === "waiting";
}

/** Labels without the start and the end that they all share, so that a cut one still tells them apart. */
export function distinctParts(labels: readonly string[]): string[] {
  const split = labels.map((label) => label.match(/[\p{L}\p{N}]+|./gsu) ?? []);
  const [first = []] = split;
  const most = Math.min(...split.map((words) => words.length)) - 1;
  let [head, tail] = [0, 0];
  while (head < most && split.every((words) => words[head] === first[head])) head++;
  while (head + tail < most && split.every((words) => words.at(-1 - tail) === first.at(-1 - tail)))
    tail++;
  return split.map(
    (words) =>
      `${head ? "…" : ""}${words.slice(head, words.length - tail).join("")}${tail ? "…" : ""}`,
  );
}
