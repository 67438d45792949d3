import { once, setMaxListeners } from "node:events";
import { createServer } from "node:http";
import { isIPv6, type AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { PawlError } from "@pawl/host";
import { openService, type ServiceOptions } from "@pawl/host/service";
import { destination, pino } from "pino";
import { createApp } from "./app.ts";
import { Problem } from "./problem.ts";

export interface ServeOptions extends Omit<ServiceOptions, "log"> {
  host: string;
  /** With 0 the system picks one. */
  port: number;
  allowHosts: string[];
}

export interface Server {
  url: string;
  /** It is set only if this start created it, and cannot be read again later. */
  adminToken: string | null;
  /** Interrupts its runs, which the next start resumes. */
  close(): Promise<void>;
}

/** Requests that are being answered get this long when the server stops. */
const graceMs = 2000;
/**
 * A request fails if it is sent on a connection that has just been closed for being idle. So this
 * outlasts a busy client's pause, and the minute for which proxies tend to keep one.
 */
const keepAliveMs = 75_000;

export async function serve({ host, port, allowHosts, ...options }: ServeOptions): Promise<Server> {
  const log = pino(
    {
      base: null,
      // The log is off beside a run in the foreground, which uses the terminal itself.
      enabled: options.forRun === undefined,
      timestamp: () => `,"time":"${new Date().toISOString()}"`,
      formatters: { level: (level) => ({ level }) },
    },
    destination({ fd: 2, sync: true }).on("error", () => {}),
  );
  const service = await openService({ ...options, log });
  const closing = new AbortController();
  setMaxListeners(0, closing.signal);
  const app = createApp(service, {
    log,
    hostNames: [host, ...allowHosts],
    closing: closing.signal,
  });
  const server = createServer({ keepAliveTimeout: keepAliveMs });
  const listener = getRequestListener(app.fetch, {
    overrideGlobalObjects: false,
    errorHandler: () =>
      new Problem(
        400,
        "The request's Host or path is not valid.",
        "Send a valid URL.",
      ).toResponse(),
  });
  server.on("request", (request, response) => void listener(request, response));

  await once(server.listen(port, host), "listening").catch(async (cause: NodeJS.ErrnoException) => {
    await service.close();
    throw new PawlError(
      "environment",
      `Cannot listen on ${host}, port ${port} (${cause.code}).`,
      "Choose another with --port or --host.",
      { cause },
    );
  });
  const url = `http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`;
  const adminToken = service.start(url);
  log.info({ url, home: service.host.home, ...service.limits }, "listening");

  return {
    url,
    adminToken,
    async close() {
      const closed = once(server.close(), "close");
      closing.abort();
      const timer = setTimeout(() => server.closeAllConnections(), graceMs);
      await service.close(closed);
      clearTimeout(timer);
      log.info({}, "stopped");
    },
  };
}
