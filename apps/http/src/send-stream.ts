import { once } from "node:events";
import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import type { Context } from "hono";
import type { Env } from "./router.ts";

interface Head {
  status?: number;
  headers: Record<string, string>;
  /** How long a reader may take nothing before it is dropped. */
  patienceMs?: number;
}

/** For what a reader can ask for again from where it was. */
const usualPatienceMs = 10_000;

export const safeHeaders = {
  "cache-control": "no-store",
  "x-content-type-options": "nosniff",
  "referrer-policy": "no-referrer",
  // A browser that is led to open any other response than the dashboard must not run it.
  "content-security-policy": "default-src 'none'; sandbox",
};

/** Asks for the next chunk only once the reader has taken the last, so nothing is buffered for a slow one. */
export async function sendStream(
  context: Context<Env>,
  head: Head,
  chunks: (signal: AbortSignal) => AsyncIterable<string | Uint8Array> | [],
): Promise<Response> {
  const { outgoing, incoming } = context.env;
  const signal = context.var.whileAllowed();
  // The last header asks nginx not to hold the stream back.
  outgoing
    .writeHead(head.status ?? 200, { ...safeHeaders, ...head.headers, "x-accel-buffering": "no" })
    .flushHeaders();
  try {
    for await (const chunk of incoming.method === "HEAD" ? [] : chunks(signal)) {
      signal.throwIfAborted();
      if (outgoing.write(chunk)) continue;
      const timer = setTimeout(() => outgoing.destroy(), head.patienceMs ?? usualPatienceMs);
      await once(outgoing, "drain", { signal }).finally(() => clearTimeout(timer));
    }
    outgoing.end();
  } catch (error) {
    outgoing.destroy();
    if (!signal.aborted) throw error;
  }
  return RESPONSE_ALREADY_SENT;
}
