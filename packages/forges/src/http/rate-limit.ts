import type { Answer } from "./transport.ts";

const unsaidMs = 60_000;

/** When to ask again, or null if the answer is no rate limit. */
export function limitedUntil({ status, headers, text }: Answer, now: number): number | null {
  const after = headers.get("retry-after");
  const limit = (part: string): string | null =>
    headers.get(`x-ratelimit-${part}`) ?? headers.get(`ratelimit-${part}`);
  const spent = limit("remaining") === "0";
  // GitHub also says it with a 403.
  const limited =
    status === 429 || (status === 403 && (after !== null || spent || /rate limit/i.test(text)));
  if (!limited) return null;
  return (
    retryAfter(headers, now) ??
    (spent ? timeOr(Number(limit("reset")) * 1000, now) : null) ??
    now + unsaidMs
  );
}

/** The header holds seconds or a date. */
export function retryAfter(headers: Answer["headers"], now: number): number | null {
  const after = headers.get("retry-after") ?? "";
  return timeOr(/^\d+$/.test(after) ? now + Number(after) * 1000 : Date.parse(after), now);
}

function timeOr(time: number, earliest: number): number | null {
  return new Date(time).getTime() > 0 ? Math.max(time, earliest) : null;
}
