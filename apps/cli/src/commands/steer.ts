import { setTimeout as sleep } from "node:timers/promises";
import type { Command, Host, RunSelector, RunStatus } from "@pawl/host";
import { contextOf, withHost, type GlobalOptions } from "../context.ts";
import { nextCommands, pawl, suggestionLines } from "../format/next.ts";
import { steeredLines } from "../format/steered.ts";
import { shownRun } from "../shown-run.ts";
import { printJson, tell } from "../terminal/output.ts";

/** Every steering command: sends it, waits until it has been applied, and says what came of it. */
export async function steer(command: Command, globals: GlobalOptions): Promise<void> {
  const { which, typed, json } = contextOf(globals);
  const run = await withHost((host) => send(host, which, command));
  if (json) return printJson(run);

  const shown = await withHost((host) => shownRun(host, which, run));
  const next = nextCommands(shown, { ...typed, resumes: true });
  // This task can go on, although others are still blocked.
  if (run.state === "blocked" && "taskId" in command) next.push(pawl(typed, "resume"));
  tell([...steeredLines(command, run), ...suggestionLines(next)]);
}

/** Ample for ending an agent and keeping its work. */
const CANCEL_WAIT_MS = 30_000;

/** Waits for a cancel to finish, so that a `resume` or `gc` typed after it finds the run stopped. */
async function send(host: Host, which: RunSelector, command: Command): Promise<RunStatus> {
  let run = await host.command(which, command);
  const deadline = Date.now() + CANCEL_WAIT_MS;
  while (run.asked === "cancel" && Date.now() < deadline) {
    await sleep(50);
    run = await host.status({ ...which, runId: run.id });
  }
  return run;
}
