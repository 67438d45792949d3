import type { Steering } from "@pawl/host";
import { Option, type Command } from "commander";
import type { RetryOptions } from "../commands/steer.ts";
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
    .usage("[options] <task> [hint...] | --group <id> [hint...] | --all [hint...]")
    .argument("[task]", "the task's id")
    .argument("[hint...]", "advice for its next attempts")
    .option("--from <attempt>", "go on from this attempt's files", count)
    .option(
      "--accept",
      "take a change that was rejected, as by the guard: the latest, or that of --from",
    )
    .addOption(
      new Option("--group <id>", "retry a group of `pawl failures`").conflicts([
        "from",
        "accept",
        "all",
      ]),
    )
    .addOption(new Option("--all", "retry every blocked task").conflicts(["from", "accept"]))
    .action(async (first: string | undefined, rest: string[], options: RetryOptions) => {
      const { retry } = await import("../commands/steer.ts");
      await retry(first === undefined ? [] : [first, ...rest], options, globals());
    });

  program
    .command("skip")
    .description("leave a task out; those that depend on it go on")
    .argument("<task>", "the task's id")
    .action((taskId: string) => send({ kind: "skip", taskId }));
}
