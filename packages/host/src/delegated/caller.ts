import { outerSessionVariables } from "@pawl/agents";
import { isInWorktree } from "@pawl/git";
import type { Environment } from "@pawl/process";

/** Some agent programs give a server few of their variables, so its folder counts too. */
export function isOwnAgent(env: Environment, cwd: string): boolean {
  return Boolean(env.PAWL_ROLE || env.PAWL_RUN_ID) || isInWorktree(cwd);
}

/**
 * A run outlives the chat, so nothing in it may be tied to that. Test runners also change their
 * output when they see `CLAUDECODE`, and `CLAUDE_PROJECT_DIR` would lead out of the worktree.
 */
export function withoutOuterSession(env: Environment): Environment {
  const dropped = [
    ...outerSessionVariables,
    "AI_AGENT",
    "CLAUDE_PROJECT_DIR",
    "CLAUDE_CODE_PERSONS_COREDUMP_FILTER",
  ];
  return Object.fromEntries(Object.entries(env).filter(([name]) => !dropped.includes(name)));
}
