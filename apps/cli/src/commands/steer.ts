import type { Command } from "@pawl/host";
import { contextOf, withHost, type GlobalOptions } from "../context.ts";
import { nextCommands, pawl, suggestionLines } from "../format/next.ts";
import { steeredLines } from "../format/steered.ts";
import { printJson, tell } from "../terminal/output.ts";

/** Every steering command: sends it, waits until it has been applied, and says what came of it. */
export async function steer(command: Command, globals: GlobalOptions): Promise<void> {
  const { which, typed, json } = contextOf(globals);
  const run = await withHost((host) => host.command(which, command));
  if (json) return printJson(run);

  const next = nextCommands(run, { ...typed, resumes: true });
  // This task can go on, although others are still blocked.
  if (run.state === "blocked" && "taskId" in command) next.push(pawl(typed, "resume"));
  tell([...steeredLines(command, run), ...suggestionLines(next)]);
}
