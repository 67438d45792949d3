import { Argument, type Command } from "commander";
import type { Shell } from "../completion/scripts.ts";

export function addCompletionCommand(program: Command): void {
  const shells: Shell[] = ["bash", "zsh", "fish"];
  program
    .command("completion")
    .description("print a shell's completion script")
    .usage("[options] <shell>")
    .addArgument(new Argument("<shell>", "bash, zsh or fish").choices(shells))
    // The script calls back with `--` and the words that are typed so far.
    .allowExcessArguments()
    .action(async (shell: Shell, _options, command: Command) => {
      const { completion } = await import("../commands/completion.ts");
      await completion(program, shell, command.args.slice(1));
    });
}
