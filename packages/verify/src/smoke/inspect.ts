import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import type { CommandCall } from "@pawl/engine/ports";
import { isListening } from "@pawl/process";
import { LaunchError, withBrowser } from "./browser.ts";
import type { Inspection } from "./report.ts";
import { visit, type Visit } from "./visit.ts";

const LISTEN_TIMEOUT_MS = 120_000;
const POLL_MS = 50;

/** Waits for the server and opens each path, until the call's signal says that the server is gone. */
export async function inspect(executable: string, call: CommandCall): Promise<Inspection> {
  const { signal } = call.supervision;
  const port = Number(call.env.PORT);
  const visits: Visit[] = [];
  const deadline = performance.now() + LISTEN_TIMEOUT_MS;
  if (!(await waitForPort(port, () => signal.aborted || performance.now() > deadline)))
    return { visits, fault: "The server never listened on the port that PORT names." };
  try {
    await withBrowser(executable, call, async (browser) => {
      for (const [index, path] of (call.smoke ?? []).entries()) {
        const screenshot = join(call.artifacts, screenshotName(path, index));
        visits.push(await visit(browser, `http://localhost:${port}`, path, screenshot));
      }
    });
    return { visits };
  } catch (error) {
    const { message } = error as Error;
    if (error instanceof LaunchError && !signal.aborted)
      return { visits, fault: message, missing: { kind: "browser", name: executable } };
    const cause = signal.aborted ? "The server was gone" : `The browser failed (${message})`;
    return { visits, fault: `${cause} before ${call.smoke?.[visits.length]} had loaded.` };
  }
}

async function waitForPort(port: number, shouldStop: () => boolean): Promise<boolean> {
  while (!shouldStop()) {
    if (await isListening(port)) return true;
    await setTimeout(POLL_MS);
  }
  return false;
}

/** Numbered, since two paths may differ only in what a file's name cannot hold. */
function screenshotName(path: string, index: number): string {
  const words = path.replace(/[?#].*/s, "").match(/\w+/g) ?? ["index"];
  return `smoke-${index + 1}-${words.join("-").slice(0, 40)}.png`;
}
