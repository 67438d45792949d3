import { createProgram } from "../../apps/cli/src/program/program.ts";
import { generatedNotice, prose, table } from "./markdown.ts";

type Command = ReturnType<typeof createProgram>;

function everyCommand(command: Command = createProgram()): Command[] {
  return [command, ...command.commands.flatMap((each) => everyCommand(each))];
}

function nameOf(command: Command): string {
  return command.parent ? `${nameOf(command.parent)} ${command.name()}` : command.name();
}

function argumentsOf(command: Command) {
  return command.registeredArguments.map(({ required, variadic, description }, index) => {
    const name = command.registeredArguments[index].name() + (variadic ? "..." : "");
    return { usage: required ? `<${name}>` : `[${name}]`, description };
  });
}

/** A line for each command and flag, without the wording, so that a diff shows only what scripts rely on. */
export function commandSurface() {
  const lines = everyCommand().flatMap((command) => [
    [nameOf(command), ...argumentsOf(command).map(({ usage }) => usage)].join(" "),
    ...command.options
      .map(({ flags, mandatory, defaultValue }) =>
        [
          nameOf(command),
          flags,
          mandatory ? "(required)" : [],
          defaultValue === undefined ? [] : `= ${defaultValue}`,
        ]
          .flat()
          .join(" "),
      )
      .sort(),
  ]);
  return `${lines.join("\n")}\n`;
}

export function commandReference() {
  const sections = everyCommand().map((command) => {
    const help = command.createHelp();
    const rows = [
      ...argumentsOf(command).flatMap(({ usage, description }) =>
        description ? [[`\`${usage}\``, prose(description)]] : [],
      ),
      ...command.options.map((option) => [
        `\`${option.flags}\``,
        prose(help.optionDescription(option)),
      ]),
    ];
    return [
      command.parent
        ? `## ${nameOf(command)}`
        : "Every command takes these, before or after its name.",
      command.parent
        ? `\`${nameOf(command)} ${command.usage()}\`: ${prose(command.description()).replace(/^./, (first) => first.toLowerCase())}.`
        : [],
      rows.length > 0 ? table(["Argument", "Meaning"], rows) : [],
    ];
  });
  const opening = "[The command line](cli.md) has the exit codes, the JSON and the variables.";
  return ["# Commands and flags", generatedNotice, opening, ...sections].flat(2).join("\n\n");
}
