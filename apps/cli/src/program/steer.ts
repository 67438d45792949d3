import type { Command as Steering } from "@pawl/host";
import type { Command } from "commander";
import type { RunOptions } from "../run-request.ts";
import type { Invocation } from "./invocation.ts";
import { count, maxIterationsOption, noVerifyOption } from "./run.ts";

export function addSteerCommands(program: Command, { globals, exitWith }: Invocation): void {
  async function send(command: Steering): Promise<void> {
    const { steer } = await import("../commands/steer.ts");
    await steer(command, globals());
  }

  program
    .command("pause")
    .description("stop after the attempt in flight")
    .action(() => send({ kind: "pause" }));

  program
    .command("resume")
    .description("carry the run on, or call off a pause")
    .addOption(maxIterationsOption())
    .addOption(noVerifyOption())
    .action(async (options: RunOptions) => {
      const { resume } = await import("../commands/resume.ts");
      exitWith(await resume(options, globals()));
    });

  program
    .command("cancel")
    .description("stop now; the work so far is kept")
    .action(() => send({ kind: "cancel" }));

  program
    .command("steer")
    .description("add a message to every later prompt")
    .argument("<text...>", "the message")
    .action((words: string[]) => send({ kind: "steer", text: words.join(" ") }));

  program
    .command("answer")
    .description("answer a blocked task's question")
    .argument("<task>", "the task's id")
    .argument("<text...>", "the answer")
    .action((taskId: string, words: string[]) =>
      send({ kind: "answer", taskId, text: words.join(" ") }),
    );

  program
    .command("retry")
    .description("give a blocked or skipped task fresh attempts")
    .argument("<task>", "the task's id")
    .argument("[hint...]", "advice for its next attempts")
    .option("--accept", "take the latest change that was rejected, as by the guard")
    .option("--from <attempt>", "with --accept: take this attempt's change", count)
    .action((taskId: string, words: string[], how: { accept?: boolean; from?: number }) =>
      send({ kind: "retry", taskId, hint: words.join(" ").trim() || undefined, ...how }),
    );

  program
    .command("skip")
    .description("leave a task out; those that depend on it go on")
    .argument("<task>", "the task's id")
    .action((taskId: string) => send({ kind: "skip", taskId }));
}
