import type { Command } from "commander";
import type { Invocation } from "./invocation.ts";

export function addInspectCommands(program: Command, { globals }: Invocation): void {
  program
    .command("status")
    .description("show where the run and its tasks stand")
    .option("--tasks", "list every task, also of a long plan")
    .option("--all", "list the runs of every project")
    .action(async (options: { all?: boolean; tasks?: boolean }) => {
      const { status } = await import("../commands/status.ts");
      await status(options, globals());
    });

  program
    .command("show")
    .description("show a task's attempts, notes, checks and diffs")
    .argument("<task>", "the task's id")
    .action(async (task: string) => {
      const { show } = await import("../commands/show.ts");
      await show(task, globals());
    });

  program
    .command("failures")
    .description("group the blocked tasks by cause")
    .action(async () => {
      const { failures } = await import("../commands/failures.ts");
      await failures(globals());
    });

  program
    .command("tasks")
    .description("show how a plan is read; changes nothing")
    .argument("[plan]", "the task file or folder")
    .option("--read-as <name>", "how to read a plan that leaves a doubt")
    .action(async (plan: string | undefined, options: { readAs?: string }) => {
      const { tasks } = await import("../commands/tasks.ts");
      await tasks(plan, options, globals());
    });

  program
    .command("logs")
    .description("print what the agent and the checks wrote")
    .argument("[task]", "only this task")
    .option("-f, --follow", "keep printing until the run ends")
    .action(async (task: string | undefined, options: { follow?: boolean }) => {
      const { logs } = await import("../commands/logs.ts");
      await logs(task, options, globals());
    });

  program
    .command("diff")
    .description("print the run's change as a patch")
    .argument("[task]", "only this task")
    .action(async (task: string | undefined) => {
      const { diff } = await import("../commands/diff.ts");
      await diff(task, globals());
    });

  program
    .command("lessons")
    .description("show what agents have left for later tasks")
    .option("--edit", "open the list in $VISUAL or $EDITOR")
    .action(async (options: { edit?: boolean }) => {
      const { lessons } = await import("../commands/lessons.ts");
      await lessons(options, globals());
    });
}
