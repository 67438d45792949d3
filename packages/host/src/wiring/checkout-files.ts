import { readdir, readFile } from "node:fs/promises";
import path from "node:path";
import type { ProjectFiles } from "@pawl/engine/ports";
import { ignoredPaths, type Repository } from "@pawl/git";

/** A folder as it is. */
export function filesIn(root: string): ProjectFiles {
  return {
    list: (folder) => readdir(path.join(root, folder)).catch(() => []),
    read: (file) => readFile(path.join(root, file), "utf8").catch(() => null),
  };
}

/**
 * The checkout as a commit of all its changes would hold it. No worktree gets what git ignores, so
 * an ignored lockfile, for one, must not decide how a worktree is set up.
 */
export async function checkoutFiles({ git, root }: Repository): Promise<ProjectFiles> {
  const files = filesIn(root);
  const ignored = new Set((await ignoredPaths(git, [])).map((entry) => entry.replace(/\/$/, "")));
  const isIgnored = (file: string): boolean =>
    ignored.has(file) || (file.includes("/") && file !== "/" && isIgnored(path.dirname(file)));
  return {
    list: async (folder) =>
      (await files.list(folder)).filter((name) => !isIgnored(path.join(folder, name))),
    read: async (file) => (isIgnored(path.normalize(file)) ? null : files.read(file)),
  };
}
