import picomatch from "picomatch";
import type { Scripts } from "../package-json.ts";
import type { Workspaces } from "./workspaces.ts";

const RUNNER =
  /(?:^|[ /])(?:npm|pnpm|yarn|bun|run-[sp]|npm-run-all2?|concurrently|turbo|lerna|nx|node --run)(?=[ :])/;
export const FANS_OUT =
  /(?:^|[ /])(?:turbo|lerna|nx|yarn workspaces?|pnpm(?: \S+)* (?:-r|--recursive|-F)|npm(?: \S+)* (?:-ws?|--workspaces?)|--filter)(?:[ =]|$)/;

/**
 * The simple commands that running a script may come to: its own, its hooks', and those of the
 * scripts that it calls, here or in the workspaces. Each is its words joined by single spaces.
 */
export function commandsOf(script: string, root: Scripts, workspaces: Workspaces): string[] {
  const commands: string[] = [];
  const seen = new Map<Scripts, Set<string>>();

  function visit(name: string, scripts: Scripts): void {
    const names = seen.get(scripts) ?? new Set();
    if (names.has(name)) return;
    seen.set(scripts, names.add(name));

    const texts = [`pre${name}`, name, `post${name}`].map((one) => scripts.get(one) ?? "");
    for (const command of texts.flatMap(splitCommands)) {
      commands.push(command);
      const targets = FANS_OUT.test(command)
        ? workspaces.members.map((member) => member.scripts)
        : [scripts];
      for (const target of targets) {
        for (const called of calledScripts(command, target)) visit(called, target);
      }
    }
  }

  visit(script, root);
  return commands;
}

/** Whether a command does no more than run some of these scripts, unlike `npm publish`. */
export function onlyCallsScripts(command: string, scripts: Scripts): boolean {
  return (
    /^(?:(?:npm|pnpm|yarn|bun)(?: run)? [^\s-]\S*$|run-[sp] |npm-run-all2? )/.test(command) &&
    calledScripts(command, scripts).length > 0
  );
}

/** Quotes are ignored on purpose: `sh -c` and `concurrently` take whole commands in them. */
export function splitCommands(text: string): string[] {
  return text
    .split(/[;&|\n]+/)
    .map((command) => command.replace(/[\s"'()]+/g, " ").trim())
    .filter((command) => command !== "" && !command.startsWith("echo "));
}

export function calledScripts(command: string, scripts: Scripts): string[] {
  const runner = RUNNER.exec(command);
  if (runner === null) return [];
  const words = command.slice(runner.index + runner[0].length).split(" ");
  // After `exec` come a program and its arguments, which may share a script's name.
  if (words.some((word) => /^(?:exec|dlx|x)$/.test(word)) && !RUNNER.test(words.join(" ")))
    return [];

  const wanted = words.map((word) => word.replace(/^(?:npm|pnpm|yarn|bun)?:/, ""));
  const matches = wanted.flatMap((word) =>
    [...scripts.keys()].filter(
      (name) => name === word || (/^\w[^/]*\*/.test(word) && picomatch.isMatch(name, word)),
    ),
  );
  // A package manager runs one script, and the words after it are that script's arguments.
  const runsOne =
    /(?:npm|yarn|bun)$/.test(runner[0]) && !RUNNER.test(words.join(" ")) && !FANS_OUT.test(command);
  return runsOne ? matches.slice(0, 1) : matches;
}
