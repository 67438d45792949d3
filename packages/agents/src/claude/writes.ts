import path from "node:path";
import type { Refusal } from "@pawl/engine/ports";
import { readScript, type ShellWord } from "../shell-script.ts";
import { toolActivity } from "../tool-activity.ts";
import type { ResultEvent } from "./events.ts";

const fileTools = ["Write", "Edit", "MultiEdit", "NotebookEdit"];

type Denial = NonNullable<ResultEvent["permission_denials"]>[number];

/** Records the order of a session's writes, which shows whether the agent wrote a file after it was refused. */
export class Writes {
  /** What a relative path starts from. */
  cwd = "/";
  readonly #calls: { id: string; files: string[]; hasFailed: boolean }[] = [];

  start(id: string, tool: string, input: Record<string, unknown>): void {
    const files = writtenFiles(tool, input).map((file) => path.resolve(this.cwd, file));
    if (files.length > 0) this.#calls.push({ id, files, hasFailed: false });
  }

  fail(id: string): void {
    const call = this.#calls.findLast((each) => each.id === id);
    if (call) call.hasFailed = true;
  }

  refusalOf({ tool_name: tool, tool_input: input, tool_use_id: id }: Denial): Refusal {
    const at = this.#calls.findLastIndex((call) => call.id === id);
    const files = writtenFiles(tool, input);
    const halfWritten = files.filter((file) => {
      const target = path.resolve(this.cwd, file);
      const last = this.#calls.findLastIndex(
        (call) => !call.hasFailed && call.files.includes(target),
      );
      return last >= 0 && last < at;
    });
    const { detail } = toolActivity(tool, input);
    return { tool, detail, files, ...(halfWritten.length > 0 && { halfWritten }) };
  }
}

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
