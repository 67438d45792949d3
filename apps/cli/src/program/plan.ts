import type { Command } from "commander";
import type { PlanOptions } from "../commands/plan.ts";
import { PLAN_HELP } from "./help.ts";
import type { Invocation } from "./program.ts";
import { addAgentOptions, splitAtDashes } from "./run.ts";

export function addPlanCommand(program: Command, { argv, globals, exitWith }: Invocation): void {
  const command = program
    .command("plan")
    .description("have an agent write a plan from a spec")
    .usage("[options] [spec] [-- agent arguments]")
    .argument("[spec]", "a file, a folder of them, or a sentence")
    .allowExcessArguments()
    .option("--order <plan>", "work out dependencies and an order for this plan instead")
    .option("--out <file>", "where to write (default: prd.json; for --order, beside the plan)")
    .option("--force", "replace that file if it exists");
  addAgentOptions(command)
    .option("--time-box <time>", "the agent's time per try (default: 20m)")
    .addHelpText("after", PLAN_HELP)
    .action(async (_spec, options: PlanOptions) => {
      const { plan } = await import("../commands/plan.ts");
      exitWith(await plan({ ...splitAtDashes(argv, command.args), options }, globals()));
    });
}
