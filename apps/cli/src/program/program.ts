// This folder is loaded even for `--help`, so anything heavy is imported inside an action.
import { Command } from "commander";
import manifest from "../../../../package.json" with { type: "json" };
import { addCompletionCommand } from "./completion.ts";
import { addEvalCommand } from "./eval.ts";
import { addFinishCommands } from "./finish.ts";
import { PROGRAM_HELP } from "./help.ts";
import { addHostCommands } from "./host.ts";
import { addInspectCommands } from "./inspect.ts";
import type { Invocation } from "./invocation.ts";
import { addMendCommands } from "./mend.ts";
import { addPlanCommand } from "./plan.ts";
import { addRunCommand } from "./run.ts";
import { addStartCommands } from "./start.ts";
import { addSteerCommands } from "./steer.ts";

/** Parses the arguments, carries out the command and gives its exit code. */
export async function runProgram(argv: string[]): Promise<number> {
  let exitCode = 0;
  await createProgram(argv, (code) => (exitCode = code)).parseAsync(argv, { from: "user" });
  return exitCode;
}

export function createProgram(
  argv: string[] = [],
  exitWith: Invocation["exitWith"] = () => {},
): Command {
  const program = new Command("pawl")
    .description("Works a coding agent through a task list, one verified commit at a time.")
    .option("-C <dir>", "act as if started in this folder")
    .option("--run <id>", "act on this run, not the repository's latest")
    .option("--json", "print data as JSON")
    .version(manifest.version, "-V, --version", "print the version")
    .helpOption("-h, --help", "print this help")
    .addHelpText("after", PROGRAM_HELP)
    .configureHelp({ showGlobalOptions: true, subcommandTerm })
    .configureOutput({ outputError: () => {} })
    .exitOverride();
  const invocation: Invocation = {
    argv,
    globals: () => program.opts(),
    exitWith,
  };

  addStartCommands(program.commandsGroup("Get ready:"), invocation);
  addPlanCommand(program.commandsGroup("Work:"), invocation);
  addRunCommand(program, invocation);
  addEvalCommand(program, invocation);
  addInspectCommands(program.commandsGroup("Look:"), invocation);
  addSteerCommands(program.commandsGroup("Steer, live or not:"), invocation);
  addMendCommands(program.commandsGroup("Mend, live or not:"), invocation);
  addFinishCommands(program.commandsGroup("Finish:"), invocation);
  addHostCommands(program.commandsGroup("Serve:"), invocation);
  addCompletionCommand(program.commandsGroup("Help:"));
  program.helpCommand("help [command]", "print a command's help");
  return program;
}

/** Without "[options]", which would push most descriptions onto a second line. */
function subcommandTerm(command: Command): string {
  const operands = command.registeredArguments.map((each) =>
    each.required ? `<${each.name()}>` : `[${each.name()}]`,
  );
  return [command.name(), ...operands].join(" ");
}
