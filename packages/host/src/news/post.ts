import { proxyOptions, type Environment } from "@pawl/process";

interface Post {
  headers: Record<string, string>;
  body: string;
  signal: AbortSignal;
}

/** Gives the answer's status, and follows no redirect. */
export async function post(url: URL, message: Post, env: Environment): Promise<number> {
  // Loaded only now, since it would slow every start.
  const { EnvHttpProxyAgent, fetch } = await import("undici");
  const dispatcher = new EnvHttpProxyAgent(proxyOptions(url, env));
  try {
    const response = await fetch(url, {
      ...message,
      method: "POST",
      redirect: "manual",
      dispatcher,
    });
    await response.body?.cancel();
    return response.status;
  } finally {
    await dispatcher.destroy();
  }
}
