import { once } from "node:events";
import type { Host, HostOptions } from "@pawl/host";
import { bold, dim } from "./format/line.ts";
import { listenForSignals } from "./signals.ts";
import { isInteractive, tell } from "./terminal/output.ts";

interface LinkOptions {
  page?: string;
  readOnly?: boolean;
  project?: string;
}

/** The code is after the `#`, which a browser sends to no server. */
export function signInLink(
  host: Host,
  serverUrl: string,
  { page = "/", ...rights }: LinkOptions = {},
): { link: string; expiresAt: string } {
  const { code, expiresAt } = host.tokens.createCode(rights);
  const url = new URL(`${page}#code=${code}`, serverUrl);
  if (url.hostname === "0.0.0.0" || url.hostname === "[::]") url.hostname = "localhost";
  return { link: url.href, expiresAt };
}

export const linkTerms = "It works once, within ten minutes. `pawl dashboard` prints a new one.";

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
      const url = host.serverUrl() ?? (await this.#serve(runId));
      // The browser gets a link of its own, so that the printed one is still unused.
      const newLink = (): string => signInLink(host, url, { page: `/runs/${runId}` }).link;
      say([["Dashboard: ", bold(newLink())], [dim(linkTerms)]]);
      const { BROWSER: chosen } = process.env;
      if (!chosen && !isInteractive(process.stderr)) return;
      const browser = chosen || (process.platform === "darwin" ? "open" : "xdg-open");
      // Every run loads this file, and few open a browser.
      const { execa } = await import("execa");
      execa(browser, [newLink()], { stdio: "ignore", detached: true, reject: false }).unref();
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
