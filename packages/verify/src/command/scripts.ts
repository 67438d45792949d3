import { posix } from "node:path";
import picomatch from "picomatch";
import type { Package, Worktree } from "./worktree.ts";

/** Shell text that a command may come to run. */
export interface Script {
  folder: string;
  text: string;
}

type Packages = Pick<Worktree, "rootPackage" | "packages">;

const RUNS_SCRIPTS =
  /\b(?:npm|pnpm|yarn|bun|run-[sp]|npm-run-all2?|concurrently|turbo|lerna|nx|node --run)\b/;
const FANS_OUT =
  /\b(?:turbo|lerna|nx|yarn workspaces?)\b|\b(?:p?npm|bun)\b.* (?:-r|--recursive|-F|--filter|-ws?|--workspaces?|-C|--prefix|--dir)\b/;

/** The command, and the package scripts that it names, with their hooks. It errs towards too many. */
export async function scriptsOf(command: string, worktree: Packages): Promise<Script[]> {
  const scripts: Script[] = [{ folder: ".", text: command }];
  const seen = new Set<string>();
  for (const { folder, text } of scripts) {
    if (!RUNS_SCRIPTS.test(text)) continue;
    for (const one of await reachablePackages(folder, text, worktree)) {
      for (const [name, script] of one.scripts) {
        const key = `${one.folder}\n${name}`;
        if (seen.has(key) || !mentions(text, name)) continue;
        seen.add(key);
        scripts.push({ folder: one.folder, text: script });
      }
    }
  }
  return scripts;
}

export function fansOut({ text }: Script): boolean {
  return FANS_OUT.test(text);
}

/** The text of the project's own programs that the scripts start, such as `sh scripts/test.sh`. */
export async function readPrograms(
  scripts: Script[],
  worktree: Pick<Worktree, "read">,
): Promise<string[]> {
  const paths = scripts.flatMap(({ folder, text }) =>
    wordsIn(text)
      .map((word) => (word === "make" ? "Makefile" : word))
      .filter((word) => /^Makefile$|^\.\/|\.(?:sh|bash|py|[cm]?[jt]s)$/.test(word))
      .map((word) => (posix.isAbsolute(word) ? word : posix.join(folder, word))),
  );
  const texts: string[] = [];
  for (const path of new Set(paths)) texts.push((await worktree.read(path)) ?? "");
  return texts;
}

async function reachablePackages(
  folder: string,
  text: string,
  worktree: Packages,
): Promise<Package[]> {
  if (FANS_OUT.test(text)) return worktree.packages();
  if (folder === ".") return worktree.rootPackage === null ? [] : [worktree.rootPackage];
  return (await worktree.packages()).filter((one) => one.folder === folder);
}

function mentions(text: string, script: string): boolean {
  const names = [script, script.replace(/^(?:pre|post)/, "")];
  return wordsIn(text)
    .map((word) => word.replace(/^(?:npm|pnpm|yarn|bun):/, ""))
    .some(
      (word) =>
        names.includes(word) || (/^\w[^/]*\*/.test(word) && picomatch.isMatch(script, word)),
    );
}

function wordsIn(text: string): string[] {
  return text.split(/[\s"'();&|]+/);
}
