import { posix } from "node:path";
import { shellQuote } from "@pawl/process/text";
import { wordOf } from "../fields/done-mark.ts";
import { type Fields, isBlank, isMap } from "../fields/fields.ts";

const SCRIPT_KEYS = ["command", "cmd", "run", "script"];
const SHELLS = new Map(
  Object.entries({ "": "sh", posix: "sh", sh: "sh", bash: "bash", zsh: "zsh" }),
);

export function isCommandObject(fields: Fields): boolean {
  return ["program", ...SCRIPT_KEYS].some((key) => fields.peek(key) !== "");
}

/**
 * `{program, args}` or `{shell, script}`, with `cwd` and `env`, as one line for `sh`. Null if it is
 * switched off, or cannot be run as it was meant.
 */
export function commandOf(fields: Fields, isCommand: (text: string) => boolean): string | null {
  const cwd = fields.peek("cwd");
  const assignments = assignmentsOf(fields);
  const isOff = ["enabled", "required"].some((key) => wordOf(fields.find(key)?.value) === "false");
  if (isOff || assignments === null || leavesRepository(cwd)) return null;

  const isElsewhere = cwd !== "" && cwd !== "." && cwd !== "./";
  const call = callOf(fields, isCommand, isElsewhere || assignments.length > 0);
  if (call === null) return null;
  // With "./", a name is neither an option nor looked up in CDPATH.
  const enter = isElsewhere ? `cd ${shellQuote(`./${cwd.replace(/^\.\//, "")}`)} && ` : "";
  return enter + [...assignments, call].join(" ");
}

function callOf(
  fields: Fields,
  isCommand: (text: string) => boolean,
  isWrapped: boolean,
): string | null {
  const args = argumentsOf(fields);
  const script = SCRIPT_KEYS.map((key) => fields.peek(key)).find((text) => text !== "") ?? "";
  const program = fields.peek("program") || (args?.length && !/\s/.test(script) ? script : "");
  if (args === null) return null;
  if (program !== "") return [programWord(program), ...args.map(shellQuote)].join(" ");

  const named = fields.peek("shell").toLowerCase();
  const shell = SHELLS.get(named === "true" ? "" : named);
  const isDeclared = fields.peek("mode").toLowerCase() === "shell";
  if (shell === undefined || script === "" || args.length > 0) return null;
  if (!isDeclared && !isCommand(script)) return null;
  return shell === "sh" && !isWrapped ? script : `${shell} -c ${shellQuote(script)}`;
}

/** The arguments exactly as they are written, without trimming, and with the empty ones. */
function argumentsOf(fields: Fields): string[] | null {
  const args = fields.find("args")?.value;
  if (args === undefined || isBlank(args)) return [];
  if (args.kind !== "list") return null;
  const words = args.items.flatMap((item) => (item.kind === "scalar" ? [item.text] : []));
  return words.length === args.items.length ? words : null;
}

function assignmentsOf(fields: Fields): string[] | null {
  const env = fields.find("env")?.value;
  if (env === undefined || isBlank(env)) return [];
  if (!isMap(env)) return null;
  const assignments = env.entries.flatMap(({ key, value }) =>
    /^[a-z_]\w*$/i.test(key) && value.kind === "scalar" ? [`${key}=${shellQuote(value.text)}`] : [],
  );
  return assignments.length === env.entries.length ? assignments : null;
}

function leavesRepository(cwd: string): boolean {
  return /^(?:[/\\~]|[a-z]:)/i.test(cwd) || /^\.\.(?:\/|$)/.test(posix.normalize(cwd));
}

/** A program's name may not hold a bare `=`, or it would be an assignment. */
function programWord(name: string): string {
  return name.includes("=") && shellQuote(name) === name ? `'${name}'` : shellQuote(name);
}
