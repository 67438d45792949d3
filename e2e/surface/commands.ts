import { createProgram } from "../../apps/cli/src/program/program.ts";
import { generatedNotice, list, prose } from "./markdown.ts";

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
  const commands = everyCommand();
  const flagsOf = (command: Command) =>
    command.options.map((option) => ({
      name: `\`${option.flags}\``,
      meaning: prose(command.createHelp().optionDescription(option)),
      isHidden: option.hidden,
    }));
  const ofRun = flagsOf(commands.find((command) => nameOf(command) === "pawl run")!);

  const sections = commands.map((command) => {
    const flags = flagsOf(command).filter(({ isHidden }) => !isHidden);
    const shared = flags.filter(
      ({ name, meaning }) =>
        command.name() !== "run" &&
        ofRun.some((one) => one.name === name && one.meaning === meaning),
    );
    const items = [
      ...argumentsOf(command).flatMap(({ usage, description }) =>
        description ? [[`\`${usage}\``, prose(description)]] : [],
      ),
      ...flags.filter((flag) => !shared.includes(flag)).map(({ name, meaning }) => [name, meaning]),
    ];
    const usage = command.usage().replace("[options]", "").trim();
    const names = shared.map(({ name }) => `\`${/--[\w-]+/.exec(name)?.[0]}\``);
    return [
      command.parent
        ? [`## ${nameOf(command)} ${usage && `\`${usage}\``}`, `${prose(command.description())}.`]
        : "Every command takes these, before or after its name.",
      items.length > 0 ? list(items) : [],
      names.length > 0 ? `As for \`pawl run\`, it also takes ${names.join(", ")}.` : [],
    ];
  });
  const opening = "[The command line](cli.md) has the exit codes, the JSON and the variables.";
  return ["# Commands and flags", generatedNotice, opening, ...sections].flat(2).join("\n\n");
}
