import { posix } from "node:path";
import type { Package } from "../package-json.ts";
import { followScripts, scriptsMatching, type Script } from "./follow-scripts.ts";
import type { Worktree } from "./worktree.ts";

const RUNS_SCRIPTS =
  /\b(?:npm|pnpm|yarn|bun|run-[sp]|npm-run-all2?|concurrently|turbo|lerna|nx|node --run)\b/;
const MAY_FAN_OUT =
  /\b(?:turbo|lerna|nx|yarn workspaces?)\b|\b(?:p?npm|bun)\b.* (?:-r|--recursive|-F|--filter|-ws?|--workspaces?|-C|--prefix|--dir)\b/;

/**
 * The command, and the package scripts that it may run. A script that is missed could narrow the
 * tests unnoticed, so here any word beside a script runner counts as a call.
 */
export async function scriptsOf(
  text: string,
  worktree: Pick<Worktree, "rootPackage" | "packages">,
): Promise<Script[]> {
  async function packagesFor(command: Script, home: string): Promise<Package[]> {
    if (!RUNS_SCRIPTS.test(command.text)) return [];
    if (mayFanOut(command)) return worktree.packages();
    if (home === "." && command.folder === ".")
      return worktree.rootPackage === null ? [] : [worktree.rootPackage];
    // After a `cd` to a folder with no manifest, a package manager looks above it.
    const all = await worktree.packages();
    const there = all.filter(({ folder }) => folder === command.folder);
    return there.length > 0 ? there : all.filter(({ folder }) => folder === home);
  }
  const found = await followScripts([{ folder: ".", text }], packagesFor, (command, scripts) =>
    command.split(" ").flatMap((word) => [word, ...scriptsMatching(word, scripts)]),
  );
  return found.filter((script) => script.text !== "");
}

export function mayFanOut({ text }: Script): boolean {
  return MAY_FAN_OUT.test(text);
}

/** The text of the project's own programs that the scripts start, such as `sh scripts/test.sh`. */
export async function readPrograms(
  scripts: Script[],
  worktree: Pick<Worktree, "read">,
): Promise<string[]> {
  const paths = scripts.flatMap(({ folder, text }) =>
    text
      .split(/[\s"'();&|]+/)
      .map((word) => (word === "make" ? "Makefile" : word))
      .filter((word) => /^Makefile$|^\.\/|\.(?:sh|bash|py|[cm]?[jt]s)$/.test(word))
      .map((word) => (posix.isAbsolute(word) ? word : posix.join(folder, word))),
  );
  const texts: string[] = [];
  for (const path of new Set(paths)) texts.push((await worktree.read(path)) ?? "");
  return texts;
}
