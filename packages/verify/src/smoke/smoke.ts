import { appendFile, mkdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import type { CommandCall, CommandFacts } from "@pawl/engine/ports";
import { isListening, type ProcessEnding } from "@pawl/process";
import { run } from "../run.ts";
import { LaunchError, withBrowser } from "./browser.ts";
import { findBrowser } from "./find-browser.ts";
import { report, type Inspection } from "./report.ts";
import { visit, type Visit } from "./visit.ts";

/** `server` is absent if it was never started. */
type Outcome = Inspection & { server?: CommandFacts };

/** Starts the command as a server, and checks that the call's paths of it open in a browser. */
export async function smoke(command: string, call: CommandCall): Promise<CommandFacts> {
  const started = performance.now();
  const { logFile, secrets = [], signal } = call.supervision;
  const { server, ...inspection } = await tryServer(command, call);
  const { log, ...found } = report(inspection, server?.excerpt ?? "", secrets);
  await mkdir(dirname(logFile), { recursive: true });
  await appendFile(logFile, log);

  const verdict: ProcessEnding = { kind: "exited", code: found.diagnostics.length > 0 ? 1 : 0 };
  const ending = server?.ending.kind === "timed-out" ? server.ending : verdict;
  return {
    ...found,
    ending: signal.aborted ? { kind: "aborted" } : ending,
    durationMs: Math.round(performance.now() - started),
    // No causes are given, since the messages hold the port, which differs each time.
    causes: [],
    isNarrowed: false,
    tests: null,
    rerun: null,
    missing: inspection.missing ?? (verdict.code === 0 ? null : (server?.missing ?? null)),
  };
}

async function tryServer(command: string, call: CommandCall): Promise<Outcome> {
  const { PAWL_BROWSER, PORT } = call.env;
  const browser = await findBrowser(call.env);
  if (browser === null) {
    const name = PAWL_BROWSER || "chromium";
    const fault = `The browser ${name} was not found. Install it, or name one in the \`browser\` setting.`;
    return { visits: [], fault, missing: { kind: "browser", name } };
  }
  // The other server's pages would be taken for those of this checkout.
  if (await isListening(Number(PORT)))
    return { visits: [], fault: `Something else already listens on port ${PORT}.` };

  const { server, ...inspection } = await whileServing(command, call, (signal) =>
    inspect(browser, { ...call, supervision: { ...call.supervision, signal } }),
  );
  const faults = [ownEnding(server.ending), inspection.fault].filter(Boolean);
  return { ...inspection, server, fault: faults.join(" ") || undefined };
}

/** Whichever of the server and `use` ends first ends the other, so the server's timeout bounds both. */
async function whileServing(
  command: string,
  call: CommandCall,
  use: (signal: AbortSignal) => Promise<Inspection>,
): Promise<Inspection & { server: CommandFacts }> {
  const stop = new AbortController();
  const signal = AbortSignal.any([call.supervision.signal, stop.signal]);
  // A server may be silent for as long as it likes.
  const supervision = { ...call.supervision, signal, idleTimeoutMs: undefined };
  const serving = run(command, { ...call, supervision }).finally(() => stop.abort());
  const using = use(signal).finally(() => stop.abort());
  await Promise.allSettled([serving, using]);
  return { ...(await using), server: await serving };
}

function ownEnding(ending: ProcessEnding): string | null {
  switch (ending.kind) {
    case "exited":
      return `The command exited with status ${ending.code}, but must keep running.`;
    case "signalled":
      return `The command was ended by ${ending.signal}.`;
    case "not-started":
      return "The command could not be started.";
    case "timed-out":
      return "The rung ran out of time.";
    default:
      return null;
  }
}

const LISTEN_TIMEOUT_MS = 120_000;
const POLL_MS = 50;

/** Waits for the server and opens each path, until the call's signal says that the server is gone. */
async function inspect(executable: string, call: CommandCall): Promise<Inspection> {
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
