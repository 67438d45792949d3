import type { CommandCall } from "@pawl/engine/ports";
import { markerVariable, newMarker, reap } from "@pawl/process";
import type { Browser } from "playwright-core";

const LAUNCH_TIMEOUT_MS = 60_000;
const NO_BACKGROUND_NETWORKING = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-domain-reliability",
  "--disable-quic",
  "--disable-sync",
];

export class LaunchError extends Error {}

/** Calls `use` with a browser, and resolves once the browser has exited. An abort closes it at once. */
export async function withBrowser<Result>(
  executablePath: string,
  { env, supervision: { marker, signal } }: CommandCall,
  use: (browser: Browser) => Promise<Result>,
): Promise<Result> {
  // Playwright is slow to load, and most runs never need it.
  const { chromium } = await import("playwright-core");
  signal.throwIfAborted();
  // The caller's marker may be shared with commands that are still running.
  const ownMarker = newMarker();
  let browser: Browser | undefined;
  let closing: Promise<void> | undefined;
  // Only the first `close` waits for the process to end.
  const close = (): Promise<void> | undefined => (closing ??= browser?.close().catch(() => {}));
  const abort = (): void => void (close() ?? reap(ownMarker).catch(() => {}));
  signal.addEventListener("abort", abort);
  try {
    browser = await chromium
      .launch({
        executablePath,
        // Chromium refuses some ports, such as 6000, unless they are named.
        args: [...NO_BACKGROUND_NETWORKING, `--explicitly-allowed-ports=${env.PORT}`],
        env: { ...env, [markerVariable(marker)]: "1", [markerVariable(ownMarker)]: "1" },
        timeout: LAUNCH_TIMEOUT_MS,
        // Playwright must not handle signals, since the run decides what they mean.
        handleSIGHUP: false,
        handleSIGINT: false,
        handleSIGTERM: false,
      })
      .catch((cause: Error) => {
        throw new LaunchError(`${executablePath} could not be launched: ${why(cause)}`, { cause });
      });
    signal.throwIfAborted();
    return await use(browser);
  } finally {
    signal.removeEventListener("abort", abort);
    await close();
    await reap(ownMarker);
  }
}

/** Playwright only says that the browser closed. What the browser said is in the log below that. */
function why({ message }: Error): string {
  return /\[pid=\d+\]\[err\] (.+)/.exec(message)?.[1] ?? message.replace(/\n.*/s, "");
}
