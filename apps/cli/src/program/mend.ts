import type { Command } from "commander";
import type { HandOptions } from "../commands/by-hand.ts";
import type { Invocation } from "./invocation.ts";
import { count, noVerifyOption } from "./run.ts";

export function addMendCommands(program: Command, { globals, exitWith }: Invocation): void {
  program
    .command("add")
    .description("add a task to the run, and print its id")
    .argument("<text...>", "what is to be done")
    .action(async (words: string[]) => {
      const { addTask } = await import("../commands/add.ts");
      await addTask({ text: words.join(" ") }, globals());
    });

  program
    .command("revise")
    .description("add a follow-up to a task that has landed")
    .argument("<task>", "the task's id")
    .argument("<text...>", "what is to change")
    .action(async (revises: string, words: string[]) => {
      const { addTask } = await import("../commands/add.ts");
      await addTask({ text: words.join(" "), revises }, globals());
    });

  program
    .command("undo")
    .description("land a verified revert of a task, and reopen it")
    .argument("<task>", "the task's id")
    .argument("[why...]", "what its next attempts are told")
    .option("--skip", "skip it, and do not try it again")
    .addOption(noVerifyOption())
    .action(
      async (taskId: string, words: string[], options: { skip?: boolean; noVerify?: boolean }) => {
        const { undo } = await import("../commands/undo.ts");
        exitWith(
          await undo({ taskId, why: words.join(" ").trim() || undefined, ...options }, globals()),
        );
      },
    );

  program
    .command("open")
    .description("print a ready folder in which to finish a task by hand")
    .argument("<task>", "the task's id")
    .option(
      "--from <attempt>",
      "with this attempt's change (default: the last that is kept)",
      count,
    )
    .action(async (taskId: string, options: HandOptions) => {
      const { open } = await import("../commands/by-hand.ts");
      exitWith(await open({ taskId, ...options }, globals()));
    });

  program
    .command("done")
    .description("verify and land that folder, with no agent")
    .argument("<task>", "the task's id")
    .option(
      "--from <attempt>",
      "with no folder, take this attempt's change (default: check the tip)",
      count,
    )
    .option("--accept", "have the guard flag what it would reject")
    .addOption(noVerifyOption())
    .action(async (taskId: string, options: HandOptions) => {
      const { done } = await import("../commands/by-hand.ts");
      exitWith(await done({ taskId, ...options }, globals()));
    });
}
