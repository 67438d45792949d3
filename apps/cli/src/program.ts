// Loaded for every command, `--help` included, so anything heavy is imported inside an action.
import { Command, InvalidArgumentError, Option } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import type { GlobalOptions } from "./context.ts";
import { PROGRAM_HELP, RUN_HELP } from "./help.ts";
import type { RunOptions } from "./run-request.ts";

/** Parses the arguments, carries out the command and gives its exit code. */
export async function runProgram(argv: string[]): Promise<number> {
  let exitCode = 0;
  const program = new Command("pawl")
    .description("Works a coding agent through a task list, one verified commit at a time.")
    .option("-C <dir>", "act as if started in this folder")
    .option("--run <id>", "act on this run, not on the repository's latest")
    .option("--json", "print data as JSON")
    .version(manifest.version, "-V, --version", "print the version")
    .helpOption("-h, --help", "print this help")
    .helpCommand("help [command]", "print a command's help")
    .addHelpText("after", PROGRAM_HELP)
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ outputError: () => {} })
    .exitOverride();
  const globals = (): GlobalOptions => program.opts();

  addRunOptions(program.command("run"))
    .description("start the plan's run, or resume it")
    .usage("[options] [plan] [n] [-- agent arguments]")
    .argument("[plan]", "the task file (default: found in the repository)")
    .argument("[n]", "a bare number is -n")
    .allowExcessArguments()
    .addHelpText("after", RUN_HELP)
    .action(async (_plan, _n, options: RunOptions, command: Command) => {
      const { run } = await import("./commands/run.ts");
      exitCode = await run({ ...splitAtDashes(argv, command.args), options }, globals());
    });

  program
    .command("status")
    .description("show where the run and its tasks stand")
    .option("--all", "list the runs of every project")
    .action(async (options: { all?: boolean }) => {
      const { status } = await import("./commands/status.ts");
      await status(options, globals());
    });

  program
    .command("tasks")
    .description("show how a plan is read; changes nothing")
    .argument("[plan]", "the task file")
    .action(async (plan: string | undefined) => {
      const { tasks } = await import("./commands/tasks.ts");
      await tasks(plan, globals());
    });

  program
    .command("logs")
    .description("print what the agent and the rungs wrote")
    .argument("[task]", "only this task")
    .option("-f, --follow", "keep printing until the run ends")
    .action(async (task: string | undefined, options: { follow?: boolean }) => {
      const { logs } = await import("./commands/logs.ts");
      await logs(task, options, globals());
    });

  program
    .command("diff")
    .description("print the run's change as a patch")
    .argument("[task]", "only this task")
    .action(async (task: string | undefined) => {
      const { diff } = await import("./commands/diff.ts");
      await diff(task, globals());
    });

  program
    .command("demo")
    .description("run the loop on a sample project; needs no account")
    .option("-a, --agent <name>", "use a real agent in place of the scripted one")
    .action(async (options: { agent?: string }) => {
      const { demo } = await import("./commands/demo.ts");
      exitCode = await demo(options, globals());
    });

  await program.parseAsync(argv, { from: "user" });
  return exitCode;
}

function addRunOptions(run: Command): Command {
  const noVerify = new Option("--no-verify", "land tasks with no checks").conflicts("verify");
  // Commander would fold it into --verify and let the later one win in silence.
  noVerify.negate = false;

  return run
    .option("-n, --max-iterations <n>", "stop after n attempts; 0 is no cap (default: 10)", count)
    .addOption(new Option("--once", "the same as -n 1").conflicts("maxIterations"))
    .option("-a, --agent <name>", "the coding agent (default: claude)")
    .option("--model <model>", "the model that the agent uses")
    .addOption(
      new Option(
        "--agent-command <cmd>",
        "a shell command as the agent; the prompt is on stdin",
      ).conflicts("agent"),
    )
    .option("--verify <cmd>", "a rung of the ladder; repeatable (default: detected)", collect)
    .addOption(noVerify)
    .option("--attempts <n>", "attempts per task (default: 5)", count)
    .option("--time-box <time>", "the agent's time per attempt (default: 20m)")
    .option("--idle-timeout <time>", "the agent's longest silence (default: 10m)")
    .option("--keep-going", "go on with other tasks when one is blocked")
    .option("--no-keep-going", "stop when a task is blocked")
    .option("--base <ref>", "cut the run branch from this (default: the current branch)")
    .option("--branch <name>", "the run branch (default: the plan's, else pawl/<plan>)")
    .option("--allow-red", "start even if the ladder is red on the base")
    .option("--reset-flags", "drop the flags kept from earlier invocations")
    .option("--dry-run", "show order, ladder, branch and first prompt; start nothing");
}

function count(text: string): number {
  if (!/^\d{1,15}$/.test(text)) throw new InvalidArgumentError("Give a whole number.");
  return Number(text);
}

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

/** Commander runs the operands and what follows `--` together. */
function splitAtDashes(
  argv: string[],
  args: string[],
): { operands: string[]; agentArgs?: string[] } {
  if (!argv.includes("--")) return { operands: args };
  const agentArgs = argv.slice(argv.indexOf("--") + 1);
  return { operands: args.slice(0, args.length - agentArgs.length), agentArgs };
}
