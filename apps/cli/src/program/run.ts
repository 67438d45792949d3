import { InvalidArgumentError, Option, type Command } from "commander";
import type { RunOptions } from "../run-request.ts";
import { RUN_HELP } from "./help.ts";
import type { Invocation } from "./invocation.ts";

export function addRunCommand(program: Command, { argv, globals, exitWith }: Invocation): void {
  addRunOptions(program.command("run"))
    .description("start the plan's run, or resume it")
    .usage("[options] [plan] [n] [-- agent arguments]")
    .argument("[plan]", "the task file or folder (default: found in the repository)")
    .argument("[n]", "a bare number is -n")
    .allowExcessArguments()
    .addHelpText("after", RUN_HELP)
    .action(async (_plan, _n, options: RunOptions, command: Command) => {
      const { run } = await import("../commands/run.ts");
      exitWith(await run({ ...splitAtDashes(argv, command.args), options }, globals()));
    });
}

export function maxIterationsOption(): Option {
  const description = "stop after n attempts; 0 is no cap (default: 10)";
  return new Option("-n, --max-iterations <n>", description).argParser(count);
}

export function noVerifyOption(): Option {
  const noVerify = new Option("--no-verify", "land tasks with no checks").conflicts("verify");
  // Commander would fold it into --verify and let the later one win in silence.
  noVerify.negate = false;
  return noVerify;
}

export function addAgentOptions(command: Command, { severalModels = false } = {}): Command {
  const model = severalModels
    ? new Option("--model <model>", "a model to compare; repeatable").argParser(collect)
    : new Option("--model <model>", "its model; with a,b each failed attempt moves on to the next");
  return command
    .option("-a, --agent <name>", "the coding agent (default: claude, else the first installed)")
    .addOption(model)
    .option(
      "--fallback <name[:model]>",
      "an agent for when that one is limited; repeatable",
      collect,
    )
    .option("--sandbox", "wall in the agent, setup and every rung")
    .option("--no-sandbox", "give them your full rights")
    .addOption(
      new Option(
        "--agent-command <cmd>",
        "a shell command as the agent; the prompt is on stdin",
      ).conflicts("agent"),
    );
}

function addRunOptions(run: Command): Command {
  run.optionsGroup("Plan:").option("--read-as <name>", "how to read a plan that leaves a doubt");
  return addAgentOptions(run.optionsGroup("Agent:"))
    .option("--notes <by>", "agent adds a diagnosis to a note; engine does not (default: agent)")
    .option("--batch <n>", "let one agent session take up to n tasks in a row (default: 1)", count)
    .option(
      "--on-failure <how>",
      "continue gives a failed attempt's files one more session (default: fresh)",
    )
    .option("--codemod <cmd>", "try this on each task first; takes {file} and the like")
    .optionsGroup("Checks:")
    .option(
      "--verify <cmd>",
      "a check, as a rung of the ladder; repeatable (default: detected)",
      collect,
    )
    .addOption(noVerifyOption())
    .option("--review [name[:model]]", "have a fresh agent review each green change")
    .option("--no-review", "land a change once it is green")
    .option("--judge [name[:model]]", "have an agent decide about weakened tests and checks")
    .option("--no-judge", "decide about those by the guard's rules alone")
    .option("--ratchet", "let tasks land on a red ladder if they add no failure")
    .option("--no-ratchet", "have them pass the whole ladder")
    .option("--allow-red", "start even if the ladder is red on the base")
    .optionsGroup("Limits:")
    .addOption(maxIterationsOption())
    .addOption(new Option("--once", "the same as -n 1").conflicts("maxIterations"))
    .option("--attempts <n>", "attempts per task (default: 5)", count)
    .option("--time-box <time>", "the agent's time per attempt (default: 20m)")
    .option("--idle-timeout <time>", "the agent's longest silence (default: 10m)")
    .option("--max-cost <usd>", "start no attempt once the run has cost this much", dollars)
    .option("--max-tokens <n>", "start no attempt once the run has used this many", count)
    .option("--max-duration <time>", "start no attempt after this long")
    .option("--keep-going", "go on with other tasks when one is blocked")
    .option("--no-keep-going", "stop when a task is blocked")
    .optionsGroup("Git:")
    .option("--base <ref>", "cut the run branch from this (default: the current branch)")
    .option("--branch <name>", "the run branch (default: the plan's, else pawl/<plan>)")
    .option("--push", "push the run branch after each landing")
    .option("--no-push", "do not push")
    .option("--pr", "open a pull request when the run is complete")
    .option("--no-pr", "do not open one")
    .option("--ship", "send landed tasks out as small pull requests while the run works")
    .option("--no-ship", "do not send them")
    .optionsGroup("In parallel:")
    .option("-p, --parallel <n>", "agents at work at once (default: 1)", count)
    .option("--verify-slots <n>", "ladders climbed at once (default: 2)", count)
    .option("--remote", "have the server's workers carry out the attempts")
    .option("--no-remote", "carry them out on this machine")
    .option("--queue <name>", "the workers' queue (default: pawl)")
    .optionsGroup("Goals and one-shot:")
    .option("--goal <file>", "improve step by step towards the goal in this file, with no plan")
    .option("--metric <cmd>", "its last line is a number that each step must lower")
    .option("--maximize", "a higher metric is better")
    .option("--no-maximize", "a lower one is")
    .option("--oneshot", "give the whole plan or spec to one session, once")
    .optionsGroup("This invocation:")
    .option("--sample <n>", "run n tasks from all over the plan, and forecast the rest", count)
    .addOption(
      new Option("--only <id>", "run only this task; repeatable")
        .argParser(collect)
        .conflicts("sample"),
    )
    .option("--dry-run", "show order, ladder, branch and first prompt; start nothing")
    .option("--ui", "open the run in the dashboard")
    .addOption(
      new Option("--detach", "hand the run to `pawl serve`, and return").conflicts("dryRun"),
    )
    .option("--reset-flags", "drop the flags kept from earlier invocations");
}

export function count(text: string): number {
  if (!/^\d{1,15}$/.test(text)) throw new InvalidArgumentError("Give a whole number.");
  return Number(text);
}

export function dollars(text: string): number {
  if (!/^\$?(\d+\.?\d*|\.\d+)$/.test(text))
    throw new InvalidArgumentError("Give dollars, such as 2.50.");
  return Number(text.replace("$", ""));
}

export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

/** Commander runs the operands and what follows `--` together. */
export function splitAtDashes(
  argv: string[],
  args: string[],
): { operands: string[]; agentArgs?: string[] } {
  if (!argv.includes("--")) return { operands: args };
  const agentArgs = argv.slice(argv.indexOf("--") + 1);
  return { operands: args.slice(0, args.length - agentArgs.length), agentArgs };
}
