import type { AgentEnding } from "@pawl/engine/ports";
import { httpEnding, wordedEnding, type Wordings } from "../service-errors.ts";

const minuteMs = 60_000;
const unitMs: Record<string, number> = {
  day: 1440 * minuteMs,
  hour: 60 * minuteMs,
  minute: minuteMs,
};

const wordings: Wordings = {
  signIn: /status:? 401\b|^Missing environment variable|^Your access token could not be refreshed/,
  cannotPay: /^Quota exceeded|^To use Codex with your ChatGPT plan/,
  rateLimit: /status:? 429\b|hit your usage limit|rate limit (reached|exceeded)/i,
  outage:
    /status:? (408|5\d\d)\b|high demand|at capacity|stream disconnected|Connection failed|request timed out/,
};

/** Codex gives no error codes, so this goes by the status in its own errors, or else by their words. */
export function classify(error: string, now: number): AgentEnding {
  const reason = `Codex: ${error}`;
  const until = resetTime(error, now);
  const status = /\b(?:unexpected status|last status:) (\d{3})\b/.exec(error)?.[1];
  if (status !== undefined) return httpEnding(Number(status), reason, until);
  return wordedEnding("Codex", error, wordings, until) ?? { kind: "failed", reason };
}

/** When a usage limit ends, in epoch milliseconds, from the prose of a Codex that runs in UTC. */
export function resetTime(error: string, now: number): number | null {
  const time = clockTime(error, now) ?? afterDelay(error, now);
  // Codex drops the seconds, so the limit may last to the end of that minute.
  return time === null ? null : time + minuteMs;
}

/** "at 7:14 AM", which is today, or "at Dec 28th, 2026 5:18 AM". */
function clockTime(error: string, now: number): number | null {
  const match = /try again at (?:(\w{3} \d+)\w\w, (\d{4}) )?(\d+:\d\d [AP]M)/i.exec(error);
  if (match === null) return null;
  const [, day, year, clock] = match;
  const date = day ? `${day} ${year}` : new Date(now).toUTCString().replace(/ \S+ GMT$/, "");
  return Date.parse(`${date} ${clock} UTC`) || null;
}

/** "in 2 days 17 hours 14 minutes", as older versions say. */
function afterDelay(error: string, now: number): number | null {
  const delay = /try again in (.*)/i.exec(error)?.[1] ?? "";
  const parts = [...delay.matchAll(/(\d+) (day|hour|minute)/g)];
  if (parts.length === 0) return null;
  return parts.reduce(
    (time, [, count, unit = ""]) => time + Number(count) * (unitMs[unit] ?? 0),
    now,
  );
}
