import { InvalidArgumentError, Option, type Command } from "commander";
import type { FanOutOptions } from "../commands/fan-out.ts";
import type { PlanOptions } from "../commands/plan.ts";
import { PLAN_HELP } from "./help.ts";
import type { Invocation } from "./invocation.ts";
import { addAgentOptions, collect, splitAtDashes } from "./run.ts";

export function addPlanCommand(program: Command, { argv, globals, exitWith }: Invocation): void {
  const command = program
    .command("plan")
    .description("write a plan from a spec, or with a task for each file")
    .usage("[options] [spec] [-- agent arguments]")
    .argument("[spec]", "a file, a folder of them, or a sentence")
    .allowExcessArguments()
    .option("--order <plan>", "work out dependencies and an order for this plan instead")
    .option("--out <file>", "where to write (default: prd.json; for --order, beside the plan)")
    .option("--force", "replace that file if it exists");
  addAgentOptions(command.optionsGroup("Agent:")).option(
    "--time-box <time>",
    "the agent's time per try (default: 20m)",
  );

  const forAgent = command.options
    .map((option) => option.attributeName())
    .filter((name) => name !== "out" && name !== "force");
  const fanning = fanOutOptions();
  command.optionsGroup("A task for each item, with no agent:");
  for (const option of fanning) command.addOption(option.conflicts(forAgent));

  command
    .addHelpText("after", PLAN_HELP)
    .action(async (_spec, options: PlanOptions & FanOutOptions) => {
      if (fanning.some((option) => option.attributeName() in options)) {
        const { fanOut } = await import("../commands/fan-out.ts");
        return exitWith(await fanOut(command.args, options, globals()));
      }
      const { plan } = await import("../commands/plan.ts");
      exitWith(await plan({ ...splitAtDashes(argv, command.args), options }, globals()));
    });
}

function fanOutOptions(): Option[] {
  return [
    new Option("--each <glob>", "a task for each tracked file; repeatable")
      .argParser(collect)
      .conflicts(["eachLine", "eachFailure"]),
    new Option("--each-line <cmd>", "a task for each line that it prints").conflicts("eachFailure"),
    new Option("--each-failure", "a task for each file that fails the ladder"),
    new Option("--task <text>", "what each task says, with {file} or {item} in it"),
    new Option("--verify <cmd>", "each task's check, with {file} quoted; repeatable").argParser(
      collect,
    ),
    new Option("--group <dir|n>", "one task for a folder, or for n items").argParser(grouping),
    new Option("--by-imports", "order JavaScript and TypeScript leaves first"),
  ];
}

function grouping(text: string): "dir" | number {
  if (text === "dir") return text;
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Expected "dir", or a whole number from 1 up.');
}
