import { posix } from "node:path";
import { shellQuote } from "@pawl/process/text";
import { plainWords } from "../../command/tool-call.ts";

/** One simple command that CI runs, and whose failure fails CI. */
export interface CiCommand {
  /** Relative to the root, which is `""`. */
  folder: string;
  text: string;
  /** The assignments that go before it, each followed by a space. */
  variables: string;
  /** The commands before it in its job, on whose work it may depend. */
  earlier: string[];
}

export interface CiStep {
  script: string;
  folder: string;
  env: Record<string, string>;
  /** False if it needs a secret, may fail, or runs only on some occasions. */
  isUsable: boolean;
}

/** Variables that say how to test, and cannot say what to leave out. */
const CARRIED =
  /^(?:(?:RAILS|RACK|APP|NODE)_ENV|TZ|DJANGO_SETTINGS_MODULE|PYTHONPATH|CGO_ENABLED)$/;
const STARTS_SERVICE =
  /\b(?:docker(?:-compose| compose| run)|podman run|systemctl (?:re)?start|service \S+ (?:re)?start|pg_ctl|redis-server|mongod)\b|[^&]&\s*$/m;
/** After these, a line alone does not say whether or how its command runs. */
const CONTROL =
  /^(?:if|for|while|until|case|function|export|source|exit|trap|pushd|\.|set \+\w+)(?: |$)|^\w+=\S*$|<<|[({]$/;

/** The plain commands of a job's steps, up to the first step that starts a service. */
export function commandsOfJob(steps: CiStep[]): CiCommand[] {
  const commands: CiCommand[] = [];
  const earlier: string[] = [];
  for (const step of steps) {
    if (STARTS_SERVICE.test(step.script)) break;
    const variables = Object.entries(step.env)
      .filter(([name, value]) => CARRIED.test(name) && !value.includes("$"))
      .map(([name, value]) => `${name}=${shellQuote(value)} `)
      .join("");
    let folder = enter("", step.folder);
    let isUsable = step.isUsable;
    for (const line of linesOf(step.script)) {
      const texts = line.split("&&").map((text) => text.trim());
      const isPlain = texts.every((text) => plainWords(text) !== null);
      if (texts.some((text) => CONTROL.test(text))) isUsable = false;
      if (!isPlain && /\bcd /.test(line)) folder = null;
      for (const text of texts) {
        const target = /^cd (\S+)$/.exec(text)?.[1];
        if (target !== undefined) folder = enter(folder, target);
        else if (isUsable && isPlain && folder !== null)
          commands.push({
            folder,
            text: plainWords(text)?.join(" ") ?? text,
            variables,
            earlier: [...earlier],
          });
        if (target === undefined) earlier.push(text);
      }
    }
  }
  return commands;
}

/** Whether a variable of a step's own can be left out or carried along without changing what it checks. */
export function isKnownVariable(name: string): boolean {
  return CARRIED.test(name) || /^CI$|COLOR|BACKTRACE|TELEMETRY|NOLOGO/.test(name);
}

function linesOf(script: string): string[] {
  return script
    .replaceAll(/\\\r?\n/g, " ")
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => line !== "" && !line.startsWith("#"));
}

/** Null if the path leads out of the project, or needs the shell to expand it. */
function enter(folder: string | null, relative: string): string | null {
  if (folder === null || /^[/~-]|[$"']/.test(relative)) return null;
  const path = posix.join(folder, relative, ".");
  if (path.startsWith("..")) return null;
  return path === "." ? "" : path;
}
