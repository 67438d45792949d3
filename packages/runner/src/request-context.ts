import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import type { AgentTraits, Workspace } from "@pawl/engine/ports";
import type { Git, Repository } from "@pawl/git";
import type { Environment } from "@pawl/process";
import type { CommandContext } from "./commands.ts";
import type { Isolation } from "./isolation/isolate.ts";
import type { PooledWorktree } from "./pooled-worktree.ts";

/** What one request to the runner works with: its worktree, its workspace and its commands. */
export interface RequestContext extends CommandContext {
  id: string;
  repository: Repository;
  git: Git;
  pooled: PooledWorktree;
  workspace: Workspace;
  /** Pawl's own files. */
  bookkeeping: string[];
  isolation: Isolation;
  checkouts: string[];
  /** Files that the agent gets, but setup and rungs do not. */
  personalFiles: Workspace["copy"];
  /** What an agent gets in place of `env`. */
  envFor(agent: AgentTraits): Promise<Environment>;
}

/** The same context, with the variables that tell a command which files have changed. */
export async function withChanges<Context extends CommandContext>(
  context: Context,
  base: string,
  files: readonly string[],
): Promise<Context> {
  const list = path.join(context.folder, "changed.txt");
  await mkdir(context.folder, { recursive: true });
  await writeFile(list, files.map((file) => `${file}\n`).join(""));
  // For `turbo --affected` and `nx affected`. With no change they would find nothing to run.
  const bases = files.length > 0 && { TURBO_SCM_BASE: base, NX_BASE: base };
  return { ...context, env: { ...context.env, ...bases, PAWL_BASE: base, PAWL_CHANGED: list } };
}
