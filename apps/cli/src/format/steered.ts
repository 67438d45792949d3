import type { Steering, RunStatus } from "@pawl/host";
import { bold, type Line } from "./line.ts";
import { isLive } from "./tally.ts";

/** What a command has done to a run. */
export function steeredLines(command: Steering, run: RunStatus): Line[] {
  const id = `Run ${run.id}`;
  switch (command.kind) {
    case "pause":
      return [[isLive(run) ? `${id} pauses after the attempt in flight.` : `${id} is paused.`]];
    case "resume":
      return [[`${id} is live, and goes on.`]];
    case "cancel":
      return [[`${id} is ${isLive(run) ? "being " : ""}cancelled. The work so far is kept.`]];
    case "sync":
      return [[`${id} will merge its base into the run branch.`]];
    case "steer":
      return [[`${id} will add your message to every attempt that starts from now on.`]];
    case "answer":
      return [[bold(command.taskId), "'s next attempt gets your answer."]];
    case "retry": {
      if (command.accept)
        return [
          [bold(command.taskId), "'s kept change goes up the ladder, with the guard waived."],
        ];
      const hint = command.hint === undefined ? "" : ", with your hint";
      const from =
        command.from === undefined
          ? ""
          : ` The next starts from the files of attempt ${command.from}.`;
      return [[bold(command.taskId), ` has a fresh allowance of attempts${hint}.${from}`]];
    }
    case "skip":
      return [[bold(command.taskId), " is skipped."]];
  }
}
