import { once } from "node:events";
import type { Host, HostOptions } from "@pawl/host";
import { bold } from "./format/line.ts";
import { listenForSignals } from "./signals.ts";
import { isInteractive, tell } from "./terminal/output.ts";

const linkLifetimeMs = 7 * 24 * 3_600_000;

/** The token is after the `#`, which a browser sends to no server. */
export function signInLink(host: Host, serverUrl: string, page = "/"): string {
  const { token } = host.tokens.create({ name: "link", lifetimeMs: linkLifetimeMs });
  const url = new URL(`${page}#token=${token}`, serverUrl);
  if (url.hostname === "0.0.0.0" || url.hostname === "[::]") url.hostname = "localhost";
  return url.href;
}

/** A run's page, on the home's server or else on one that lasts as long as this command. */
export class RunDashboard {
  readonly #hostOptions: HostOptions;
  #server: { close(): Promise<void> } | undefined;

  constructor(hostOptions: HostOptions = {}) {
    this.#hostOptions = hostOptions;
  }

  /** It never throws, since the run must go on without its page. */
  async open(host: Host, runId: string, say = tell): Promise<void> {
    try {
      const link = signInLink(
        host,
        host.serverUrl() ?? (await this.#serve(runId)),
        `/runs/${runId}`,
      );
      say([["Dashboard: ", bold(link)]]);
      const { BROWSER: chosen } = process.env;
      if (!chosen && !isInteractive(process.stderr)) return;
      const browser = chosen || (process.platform === "darwin" ? "open" : "xdg-open");
      // Every run loads this file, and few open a browser.
      const { execa } = await import("execa");
      execa(browser, [link], { stdio: "ignore", detached: true, reject: false }).unref();
    } catch (error) {
      say([[`The dashboard could not be opened: ${(error as Error).message}`]]);
    }
  }

  /** At a terminal the server stays up until Ctrl+C, so that the user can read the result. */
  async close({ wasInterrupted }: { wasInterrupted: boolean }): Promise<void> {
    if (!this.#server) return;
    // Signals are caught until the server has closed, so that a repeated one cannot interrupt a run's stop.
    const stop = listenForSignals(() => {});
    if (!wasInterrupted && isInteractive(process.stderr)) {
      tell([[], ["The dashboard stays up until you press Ctrl+C."]]);
      await once(stop.signal, "abort");
    }
    await this.#server.close().finally(stop.release);
  }

  async #serve(forRun: string): Promise<string> {
    const { serve } = await import("@pawl/http");
    const server = await serve({
      ...this.#hostOptions,
      host: "127.0.0.1",
      port: 0,
      allowHosts: [],
      limits: {},
      maxRuns: 100,
      forRun,
    });
    this.#server = server;
    return server.url;
  }
}
