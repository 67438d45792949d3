const setsSandbox =
  /^(-s|--(sandbox|full-auto|approve-for-me|yolo|dangerously-bypass-approvals-and-sandbox)(=|$))|^(-c|--config=)?(sandbox_mode|default_permissions)\s*=/;
const grantsMore = /^--(add-dir|trust|dangerously-bypass-hook-trust|ignore-rules)(=|$)/;

/**
 * Codex's `workspace-write` sandbox has no network, cannot commit in a linked worktree and cannot
 * start inside Pawl's own sandbox. So it is off unless the user asks for it.
 */
export function workingArgs(args: string[]): string[] {
  const isChosen = args.some((arg) => setsSandbox.test(arg));
  return isChosen ? args : ["--sandbox", "danger-full-access", ...args];
}

/** The user's arguments, changed so that the session's commands can read and not write. */
export function readOnlyArgs(args: string[], isInSandbox: boolean): string[] {
  let isDropping = false;
  const kept = args.filter((arg, index) => {
    if (arg.startsWith("-")) {
      const setting = /^(-c|--config)$/.test(arg) ? (args[index + 1] ?? "") : arg;
      isDropping = setsSandbox.test(setting) || grantsMore.test(arg);
    }
    return !isDropping;
  });
  // There Codex's sandbox cannot start, and without commands it could not even read a file.
  if (isInSandbox) return workingArgs(kept);
  // A rule or an approval can let a command out of the sandbox.
  return [...kept, "--sandbox", "read-only", "--ignore-rules", "-c", 'approval_policy="never"'];
}
