import { InvalidArgumentError, type Command } from "commander";
import type { EvalOptions } from "../commands/eval.ts";
import type { Invocation } from "./invocation.ts";
import { addAgentOptions, collect, count, dollars, noVerifyOption, splitAtDashes } from "./run.ts";

export function addEvalCommand(program: Command, { argv, globals, exitWith }: Invocation): void {
  const command = program
    .command("eval")
    .description("compare strategies and models on a suite")
    .usage("[options] <suite> [-- agent arguments]")
    .argument("<suite>", "a folder with suite.json, or pipeline, tracker or rename")
    .allowExcessArguments()
    .option("--strategies <list>", "which to compare (default: loop,batch,oneshot)")
    .option("--trials <n>", "how often each is tried", trials, 3)
    .option("--batch <n>", "tasks per session in the batch strategy (default: 3)", count)
    .option("--max-cost <usd>", "start no attempt once the eval has cost this much", dollars)
    .option("--out <dir>", "where the report goes (default: in the Pawl home)")
    .option("--fresh", "forget the trials so far, and start again");
  addAgentOptions(command, { severalModels: true })
    .option("--verify <cmd>", "a rung of the ladder; repeatable (default: the suite's)", collect)
    .addOption(noVerifyOption())
    .option("--attempts <n>", "attempts per task (default: 5)", count)
    .option("--time-box <time>", "the agent's time per attempt (default: 20m; oneshot: 2h)")
    .option("--idle-timeout <time>", "the agent's longest silence (default: 10m)")
    .action(async (_suite, options: EvalOptions) => {
      const { evalSuite } = await import("../commands/eval.ts");
      exitWith(await evalSuite({ ...splitAtDashes(argv, command.args), options }, globals()));
    });
}

function trials(text: string): number {
  if (!/^[1-9]\d{0,2}$/.test(text)) throw new InvalidArgumentError("Give a number from 1 to 999.");
  return Number(text);
}
