import type { Command, Option } from "commander";
import type { GlobalOptions } from "../context.ts";

export interface Candidate {
  word: string;
  description: string;
}

export type Expected =
  | { kind: "words"; words: Candidate[] }
  | { kind: "files" }
  | { kind: "folders" }
  | { kind: "tasks"; globals: GlobalOptions };

interface Position {
  command: Command;
  operands: string[];
  /** The flag that still lacks its value. */
  open?: Option;
  values: Record<string, string>;
}

/** The kind of a value is told from its name in the help, such as `<file>`. */
const kinds: Record<string, "files" | "folders" | "tasks" | undefined> = {
  file: "files",
  plan: "files",
  spec: "files",
  dir: "folders",
  path: "folders",
  suite: "folders",
  task: "tasks",
};

/** What may follow these words, for a word that starts with `typed`. */
export function expectedAfter(program: Command, words: string[], typed: string): Expected {
  // The words after `--` are the agent's arguments.
  if (words.includes("--")) return { kind: "files" };
  const { command, operands, open, values } = positionAfter(program, words);

  if (typed.startsWith("-") && !open?.required) return flagsOf(command);
  if (open) return valueFor(/[<[](.*)[>\]]/.exec(open.flags)?.[1], open.argChoices, values);
  if (command.commands.length > 0 && operands.every((word) => word === "help"))
    return subcommandsOf(command);
  const argument = command.registeredArguments[operands.length];
  return valueFor(argument?.name(), argument?.argChoices, values);
}

function positionAfter(program: Command, words: string[]): Position {
  const at: Position = { command: program, operands: [], values: {} };
  // Bash splits `--flag=value` into three words.
  for (const word of words.filter((each) => each !== "=")) {
    const { open } = at;
    at.open = undefined;
    if (open && (open.required || !word.startsWith("-"))) at.values[open.attributeName()] = word;
    else if (word.startsWith("-")) {
      const option = optionsOf(at.command).find(({ short, long }) => [short, long].includes(word));
      if (option?.required || option?.optional) at.open = option;
    } else {
      const subcommand = at.command.commands.find((each) => each.name() === word);
      if (subcommand) at.command = subcommand;
      else at.operands.push(word);
    }
  }
  return at;
}

function valueFor(name = "", choices: string[] = [], { C, run }: Position["values"]): Expected {
  const kind = kinds[name];
  if (kind === "tasks") return { kind, globals: { C, run } };
  if (kind) return { kind };
  return { kind: "words", words: choices.map((word) => ({ word, description: "" })) };
}

function subcommandsOf(command: Command): Expected {
  const words = command
    .createHelp()
    .visibleCommands(command)
    .map((each) => ({ word: each.name(), description: each.description() }));
  return { kind: "words", words };
}

function flagsOf(command: Command): Expected {
  const words = optionsOf(command).map(({ long, short = "", description }) => ({
    word: long ?? short,
    description,
  }));
  return { kind: "words", words };
}

function optionsOf(command: Command): Option[] {
  const help = command.createHelp();
  return [...help.visibleOptions(command), ...help.visibleGlobalOptions(command)];
}
