import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import path from "node:path";
import { PawlError } from "@pawl/errors";
import {
  foldersAbove,
  ignoredAmong,
  untrackedMatching,
  untrackedPaths,
  withWholeFolders,
  type Repository,
} from "@pawl/git";
import { decodeText } from "@pawl/process/text";
import type { Workspace } from "../ports/runner.ts";
import type { RunSettings } from "../ports/settings.ts";

/** The ignored files that the user has named for the worktrees. None is ever guessed. */
export async function findCopies(
  { git, root }: Repository,
  copy: RunSettings["copy"],
): Promise<Workspace["copy"]> {
  const matching = async (patterns: string[]): Promise<string[]> =>
    withWholeFolders(git, await untrackedMatching(git, patterns), patterns);
  const globs = copy.filter((entry) => typeof entry === "string");
  const found = new Set([
    ...(await matching(globs.map((glob) => glob.replace(/^\.\//, "/")))),
    ...(await ignoredAmong(git, await matching(await includePatterns(root)))),
  ]);
  const outermost = [...found].filter((entry) => !foldersAbove(entry).some((at) => found.has(at)));
  const copyOf = ({ from, to }: { from: string; to: string }): Workspace["copy"][number] => ({
    from: path.resolve(root, from),
    to: path.posix.normalize(to).replace(/\/$/, ""),
    checkout: root,
  });
  const pairs = copy.filter((entry) => typeof entry !== "string").map(copyOf);

  const missing = pairs.find(({ from }) => !existsSync(from));
  if (missing) {
    throw new PawlError(
      "usage",
      `\`copy\` names ${missing.from}, which does not exist.`,
      "Create it, or take it out of `copy`.",
    );
  }
  return [...outermost.map((entry) => copyOf({ from: entry, to: entry })), ...pairs];
}

/** The `.env` files that worktrees will lack. They may point at a real database, so only the user may hand them over. */
export async function envFilesLeftOut(
  { git, root }: Repository,
  copies: Workspace["copy"],
): Promise<string[]> {
  const given = new Set(copies.flatMap(({ from, to }) => [path.relative(root, from), to]));
  return (await untrackedPaths(git)).filter(
    (file) => /(^|\/)\.env(\.[^/]+)?$/.test(file) && !given.has(file),
  );
}

async function includePatterns(root: string): Promise<string[]> {
  const bytes = await readFile(path.join(root, ".worktreeinclude")).catch(() => Buffer.alloc(0));
  return decodeText(bytes, ".worktreeinclude")
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => line !== "" && !line.startsWith("#"));
}
