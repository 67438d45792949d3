import { proxyOptions, type Environment } from "@pawl/process";
import type { Dispatcher, Response } from "undici";

export interface Outgoing {
  method: string;
  headers: Record<string, string>;
  body?: string;
  signal: AbortSignal;
}

export interface Answer {
  status: number;
  headers: { get(name: string): string | null };
  text: string;
}

/** One exchange: it follows no redirect and repeats nothing. With `tail`, only so many characters are kept. */
export type Transport = (url: URL, request: Outgoing, tail?: number) => Promise<Answer>;

/** Keeps its connections for the next request. Idle ones do not hold the process open. */
export function transportFor(env: Environment): Transport {
  const dispatchers = new Map<string, Dispatcher>();
  return async (url, request, tail = Infinity) => {
    // Loaded only now, since it would slow every start.
    const { EnvHttpProxyAgent, fetch } = await import("undici");
    const dispatcher = dispatchers.get(url.origin) ?? new EnvHttpProxyAgent(proxyOptions(url, env));
    dispatchers.set(url.origin, dispatcher);
    const response = await fetch(url, { ...request, redirect: "manual", dispatcher });
    const { status, headers } = response;
    return { status, headers, text: await textOf(response, tail) };
  };
}

async function textOf(response: Response, tail: number): Promise<string> {
  let text = "";
  for await (const chunk of response.body?.pipeThrough(new TextDecoderStream()) ?? []) {
    text += chunk;
    if (text.length > tail) text = text.slice(-tail);
  }
  return text;
}
