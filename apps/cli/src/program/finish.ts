import { Option, type Command } from "commander";
import type { ShipOptions } from "../commands/ship.ts";
import type { Invocation } from "./invocation.ts";
import { count } from "./run.ts";

export function addFinishCommands(program: Command, { globals, exitWith }: Invocation): void {
  program
    .command("sync")
    .description("bring the base into the run branch")
    .action(async () => {
      const { sync } = await import("../commands/sync.ts");
      exitWith(await sync(globals()));
    });

  program
    .command("merge")
    .description("bring the run branch into the current branch")
    .option("--no-verify", "do not climb the ladder on the tip or the merged tree")
    .action(async (options: { verify: boolean }) => {
      const { merge } = await import("../commands/merge.ts");
      exitWith(await merge({ noVerify: !options.verify }, globals()));
    });

  program
    .command("pr")
    .description("push the branch, and open or update its pull request")
    .option("--draft", "open it as a draft")
    .option("--no-verify", "do not check the tip from nothing first")
    .action(async ({ draft, verify }: { draft?: boolean; verify: boolean }) => {
      const { pr } = await import("../commands/pr.ts");
      await pr({ draft, noVerify: !verify }, globals());
    });

  program
    .command("ship")
    .description("send landed tasks out as small pull requests, and follow each to its end")
    .addOption(new Option("--by <how>", "how tasks are grouped").choices(["owners", "dir", "task"]))
    .option("--max-files <n>", "the most files in one pull request (default: 30)", count)
    .option("--max-open <n>", "the most pull requests that are out at once (default: 5)", count)
    .option("--dry-run", "show the slices; check and send nothing")
    .option("--watch", "keep going until none is left in review")
    .option("--retry", "check again the slices that were found red")
    .option("--no-verify", "do not climb the ladder on them")
    .action(async ({ verify, ...options }: ShipOptions & { verify: boolean }) => {
      const { ship } = await import("../commands/ship.ts");
      exitWith(await ship({ ...options, noVerify: verify ? undefined : true }, globals()));
    });

  program
    .command("gc")
    .description("remove worktrees, refs and logs of finished runs")
    .option("--dry-run", "show what would go; remove nothing")
    .option("--all", "of every project")
    .option("--missing", "take projects that are not where Pawl last saw them for deleted")
    .action(async (options: { dryRun?: boolean; all?: boolean; missing?: boolean }) => {
      const { gc } = await import("../commands/gc.ts");
      await gc(options, globals());
    });
}
