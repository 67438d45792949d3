import { setTimeout as sleep } from "node:timers/promises";
import { PawlError, type Host, type RunSelector, type RunStatus, type Steering } from "@pawl/host";
import { shortList } from "@pawl/process";
import { contextOf, withHost, type GlobalOptions } from "../context.ts";
import { counted } from "../format/amount.ts";
import { nextCommands, pawl, suggestionLines } from "../format/next.ts";
import { steeredLines } from "../format/steered.ts";
import { isLive } from "../format/tally.ts";
import { shownRun } from "../shown-run.ts";
import { printJson, tell } from "../terminal/output.ts";

/** Every steering command: sends it, waits until it has been applied, and says what came of it. */
export async function steer(command: Steering, globals: GlobalOptions): Promise<void> {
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
async function send(host: Host, which: RunSelector, command: Steering): Promise<RunStatus> {
  let run = await host.command(which, command);
  const deadline = Date.now() + CANCEL_WAIT_MS;
  while (run.asked === "cancel" && Date.now() < deadline) {
    await sleep(50);
    run = await host.status({ ...which, runId: run.id });
  }
  return run;
}

export interface RetryOptions {
  accept?: boolean;
  from?: number;
  group?: string;
  all?: boolean;
}

/** With --group or --all there is no task, and all the words are the hint. */
export async function retry(
  words: string[],
  { group, all, ...how }: RetryOptions,
  globals: GlobalOptions,
): Promise<void> {
  const hintOf = (some: string[]): string | undefined => some.join(" ").trim() || undefined;
  if (group === undefined && !all) {
    const [taskId, ...rest] = words;
    if (taskId === undefined)
      throw new PawlError(
        "usage",
        "No task is named.",
        "Give its id, a --group of `pawl failures`, or --all.",
      );
    return steer({ kind: "retry", taskId, hint: hintOf(rest), ...how }, globals);
  }
  const { which, typed, json } = contextOf(globals);
  const hint = hintOf(words);
  const { tasks, run } = await withHost((host) => host.retryMany(which, { group, hint }));
  if (json) return printJson(run);
  const said = `A fresh allowance of attempts${hint === undefined ? "" : ", with your hint,"} for ${counted(tasks.length, "task")}: ${shortList(tasks, 8)}.`;
  tell([
    [said],
    ...suggestionLines(isLive(run) ? nextCommands(run, typed) : [pawl(typed, "resume")]),
  ]);
}
