import { existsSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import type { Home } from "@pawl/engine";
import { digest, type Environment } from "@pawl/process";

/**
 * Where worktrees are made. Some tools refuse a path with a folder that starts with a dot, as
 * Express does in `sendFile`, and the usual Pawl home is under `~/.local`.
 */
export function worktreesRoot(home: Home, env: Environment): string {
  if (env.PAWL_WORKTREES) return path.resolve(env.PAWL_WORKTREES);
  const places = [home.worktrees, path.join(env.HOME || homedir(), "pawl-worktrees")];
  return places.find((folder) => !folder.includes(`${path.sep}.`)) ?? home.worktrees;
}

/** The folder that holds the files of a project's worktrees. */
export function worktreeFolder(home: Home, commonDir: string, env: Environment): string {
  const [root, pool] = [worktreesRoot(home, env), home.pool(commonDir)];
  if (root === home.worktrees) return pool;
  // Two Pawl homes may work on one project.
  return path.join(withoutLinks(root), `${path.basename(pool)}-${digest(home.dir, 4)}`);
}

/** Tools print real paths, which Pawl has to recognise as the worktree's. */
export function withoutLinks(folder: string): string {
  if (existsSync(folder)) return realpathSync(folder);
  return path.join(withoutLinks(path.dirname(folder)), path.basename(folder));
}
