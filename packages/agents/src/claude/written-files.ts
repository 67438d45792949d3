import path from "node:path";
import { readScript, type ShellWord } from "../shell-script.ts";

const fileTools = ["Write", "Edit", "MultiEdit", "NotebookEdit"];

/** The files that a call of a tool is to write. Of a command, only those that it plainly names. */
export function writtenFiles(tool: string, input: Record<string, unknown>): string[] {
  const { file_path: file = input.notebook_path, command } = input;
  if (fileTools.includes(tool)) return typeof file === "string" ? [file] : [];
  if (tool !== "Bash" || typeof command !== "string") return [];

  const files: string[] = [];
  let folder = ".";
  const pathOf = ({ value }: ShellWord): string =>
    path.isAbsolute(value) ? value : path.join(folder, value);
  for (const { words, outputs } of readScript(command).commands) {
    files.push(...[...outputs, ...writtenOperands(words)].filter(isPlain).map(pathOf));
    if (words[0]?.value !== "cd") continue;
    if (words[1] === undefined || !isPlain(words[1])) break;
    folder = pathOf(words[1]);
  }
  return files;
}

function isPlain({ value, isExpanded }: ShellWord): boolean {
  return !isExpanded && /^[^-*?][^*?]*$/.test(value);
}

function writtenOperands([program, ...args]: ShellWord[]): ShellWord[] {
  const operands = args.filter(({ value }) => !value.startsWith("-"));
  switch (program?.value) {
    case "tee":
    case "touch":
    case "rm":
    case "mv":
      return operands;
    case "cp":
    case "ln":
      return operands.slice(-1);
    case "chmod":
      return operands.slice(1);
    case "sed":
      return args.some(({ value }) => /^(-i|--in-place)/.test(value)) ? operands.slice(-1) : [];
    case "git":
      return /^(rm|mv)$/.test(args[0]?.value ?? "") ? operands.slice(1) : [];
    default:
      return [];
  }
}
