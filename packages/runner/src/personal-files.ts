import { copyFileSync, existsSync, mkdirSync, statSync } from "node:fs";
import path from "node:path";
import type { AgentTraits, Workspace } from "@pawl/engine/ports";
import { discard, isRealFolder, type Repository } from "@pawl/git";
import { removeIfEmpty, statsOf } from "./paths.ts";

/** The user's checkout, and then the main one if the user works in a linked worktree. */
export function checkoutsOf({ root, commonDir }: Repository): string[] {
  const main = path.basename(commonDir) === ".git" ? path.dirname(commonDir) : root;
  return [...new Set([root, main])];
}

/** Those of an agent's personal files that the user has. */
export function findPersonalFiles(
  checkouts: readonly string[],
  { personalFiles = [] }: AgentTraits,
): Workspace["copy"] {
  return personalFiles.flatMap((to) => {
    const from = checkouts.map((checkout) => path.join(checkout, to)).find(existsSync);
    return from && statSync(from).isFile() ? { from, to } : [];
  });
}

/** Puts the files in the worktree for this call only, so that no rung sees them. */
export async function withPersonalFiles<Result>(
  dir: string,
  files: Workspace["copy"],
  call: () => Promise<Result>,
): Promise<Result> {
  // A link on the way would lead a copy or a removal out of the worktree.
  const isInside = (file: string): boolean => isRealFolder(dir, path.dirname(file));
  const made = files.flatMap(({ from, to }) => {
    const target = path.join(dir, to);
    const isNewFolder = !statsOf(path.dirname(target));
    if (isNewFolder) mkdirSync(path.dirname(target));
    if (!isInside(to) || statsOf(target)) return [];
    copyFileSync(from, target);
    return { to, target, isNewFolder };
  });
  try {
    return await call();
  } finally {
    for (const { target, isNewFolder } of made.filter(({ to }) => isInside(to))) {
      discard(target);
      if (isNewFolder) removeIfEmpty(path.dirname(target));
    }
  }
}
