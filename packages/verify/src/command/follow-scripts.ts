import { posix } from "node:path";
import picomatch from "picomatch";
import type { Package, Scripts } from "../package-json.ts";

const RUNNER =
  /(?:^|[ /])(?:npm|pnpm|yarn|bun|run-[sp]|npm-run-all2?|concurrently|turbo|lerna|nx|node --run)(?=[ :])/;
const FANS_OUT =
  /(?:^|[ /])(?:turbo|lerna|nx|yarn workspaces?|pnpm(?: \S+)* (?:-r|--recursive|-F)|npm(?: \S+)* (?:-ws?|--workspaces?)|--filter)(?:[ =]|$)/;

const OTHER_FOLDER = /(?:npm|pnpm|yarn|bun|make)(?: \S+)*? (?:--prefix|--dir|--cwd|-C)[ =](\S+)/;

/** Shell text, and the folder that it runs in. The root is `.`. */
export interface Script {
  folder: string;
  text: string;
  /** Only a package's script has one. */
  name?: string;
}

/**
 * The given scripts, and the package scripts that they call, directly or not. Every call brings its
 * `pre` and `post` hooks, which are empty if the package lacks them. `packagesFor` says in which
 * packages a command looks for scripts, given the folder of the script that holds the command.
 */
export async function followScripts(
  start: Script[],
  packagesFor: (command: Script, home: string) => Promise<Pick<Package, "folder" | "scripts">[]>,
  namesIn = calledScripts,
): Promise<Script[]> {
  const keyOf = ({ folder, name }: Script): string => JSON.stringify([folder, name]);
  const found = new Map(start.map((script) => [keyOf(script), script]));
  for (const script of found.values()) {
    for (const command of commandsIn(script)) {
      for (const { folder, scripts } of await packagesFor(command, script.folder)) {
        for (const name of namesIn(command.text, scripts))
          for (const one of withHooks(name, folder, scripts)) found.set(keyOf(one), one);
      }
    }
  }
  return [...found.values()];
}

export function withHooks(script: string, folder: string, scripts: Scripts): Script[] {
  const names = [`pre${script}`, script, `post${script}`];
  return names.map((name) => ({ folder, name, text: scripts.get(name) ?? "" }));
}

/**
 * A script's simple commands, each with its words joined by single spaces. Quotes are ignored on
 * purpose, since `sh -c` and `concurrently` take whole commands in them.
 */
export function commandsIn({ folder, text }: Script): Script[] {
  let current = folder;
  return text
    .replace(/^\s*#.*|\\\n/gm, "")
    .split(/[;&|\n]+/)
    .map((command) => command.replace(/[\s"'()]+/g, " ").trim())
    .filter((command) => command !== "" && !command.startsWith("echo "))
    .map((command) => {
      current = enter(current, /^cd (\S+)$/.exec(command)?.[1]);
      return { text: command, folder: enter(current, OTHER_FOLDER.exec(command)?.[1]) };
    });
}

/** Whether a command runs scripts in the members of a workspace. */
export function fansOut(command: string): boolean {
  return FANS_OUT.test(command);
}

export function calledScripts(command: string, scripts: Scripts): string[] {
  const runner = RUNNER.exec(command);
  if (runner === null) return [];
  const words = command.slice(runner.index + runner[0].length).split(" ");
  // After `exec` come a program and its arguments, which may share a script's name.
  if (words.some((word) => /^(?:exec|dlx|x)$/.test(word)) && !RUNNER.test(words.join(" ")))
    return [];

  const matches = words.flatMap((word) => scriptsMatching(word, scripts));
  // A package manager runs one script, and the words after it are that script's arguments.
  const runsOne =
    /(?:npm|yarn|bun)$/.test(runner[0]) && !RUNNER.test(words.join(" ")) && !FANS_OUT.test(command);
  return runsOne ? matches.slice(0, 1) : matches;
}

/** The scripts that a word stands for, as a name, as a glob or as in `npm:name`. */
export function scriptsMatching(word: string, scripts: Scripts): string[] {
  const wanted = word.replace(/^(?:npm|pnpm|yarn|bun)?:/, "");
  return [...scripts.keys()].filter(
    (name) => name === wanted || (/^\w[^/]*\*/.test(wanted) && picomatch.isMatch(name, wanted)),
  );
}

/** Stays in `folder` if the path leads out of the project, or needs the shell to expand it. */
function enter(folder: string, relative = "."): string {
  const path = posix.join(folder, relative, ".");
  return /^[/~-]|\$/.test(relative) || path.startsWith("..") ? folder : path;
}
