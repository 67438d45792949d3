import type { Run } from "@pawl/http/client";

export function spend({
  costUsd,
  costEstimated,
  inputTokens,
  cachedTokens,
  outputTokens,
}: Run["usage"]): string {
  if (costUsd !== null) return `${costEstimated ? "about " : ""}$${costUsd.toFixed(2)}`;
  if (inputTokens === null) return "unknown";
  const tokens = inputTokens + (cachedTokens ?? 0) + (outputTokens ?? 0);
  return `${tokens.toLocaleString("en", { notation: "compact" })} tokens`;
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
