import type { Command } from "commander";
import type { Invocation } from "./invocation.ts";

export function addStartCommands(program: Command, { globals, exitWith }: Invocation): void {
  program
    .command("demo")
    .description("run the loop on a sample project; needs no account")
    .option("-a, --agent <name>", "use a real agent in place of the scripted one")
    .option("--ui", "watch it in the dashboard too")
    .action(async (options: { agent?: string; ui?: boolean }) => {
      const { demo } = await import("../commands/demo.ts");
      exitWith(await demo(options, globals()));
    });

  program
    .command("init")
    .description("write pawl.config.json from what is detected")
    .option("--force", "replace the file if it exists")
    .action(async (options: { force?: boolean }) => {
      const { init } = await import("../commands/init.ts");
      await init(options, globals());
    });

  program
    .command("doctor")
    .description("check whether a run could work here")
    .argument("[plan]", "the task file or folder (default: found in the repository)")
    .action(async (plan: string | undefined) => {
      const { doctor } = await import("../commands/doctor.ts");
      exitWith(await doctor(plan, globals()));
    });

  program
    .command("verify")
    .description("run the ladder of checks in this checkout")
    .option(
      "--canary",
      "break the sources in a scratch worktree, and say whether each rung can fail",
    )
    .action(async ({ canary }: { canary?: boolean }) => {
      const { verify, verifyCanary } = await import("../commands/verify.ts");
      exitWith(await (canary ? verifyCanary : verify)(globals()));
    });
}
