import path from "node:path";
import { isWithin } from "@pawl/process";
import { readScript, type SimpleCommand } from "../shell-script.ts";

/** What Claude Code would ask a person about. */
export interface PermissionRequest {
  cwd: string;
  tool_name: string;
  tool_input: { file_path?: string; notebook_path?: string; command?: string };
}

/** A command's output may go to these, and a server's process id is `$!`. */
const harmless = /^(\/dev\/null|\$!|(\/tmp|\$TMPDIR|\$\{TMPDIR\})(\/\w[\w.-]*)+)$/;

/** These files belong to the user, and are never part of a commit. */
const neverApproved = /(^|\/)(\.git(\/|$)|\.claude\/settings\.local\.json$)/;

/**
 * A task may edit the files of its worktree that Claude Code protects, such as `.npmrc`, and start a
 * server with `&`, since that ends with the attempt.
 */
export function isApproved(request: PermissionRequest, worktree: string): boolean {
  const { file_path: file = request.tool_input.notebook_path, command = "" } = request.tool_input;
  const pathOf = (name: string): string => path.relative(worktree, path.resolve(request.cwd, name));
  const isOwn = (name: string): boolean =>
    isWithin(path.resolve(request.cwd, name), worktree) && !neverApproved.test(pathOf(name));
  if (request.tool_name !== "Bash") return file !== undefined && isOwn(file);

  // It also asks about such commands as `rm -rf ~`, which must stay refused.
  const { commands, statements } = readScript(command);
  const names = commands.flatMap(namesIn).filter((name) => !harmless.test(name));
  const namesProtected = names.some((name) => /(^|\/)\.\w/.test(pathOf(name)));
  return (
    (namesProtected || statements.some(({ isBackground }) => isBackground)) &&
    names.every((name) => !/[~$`]/.test(name) && isOwn(name))
  );
}

/** Every word that might be a path, even inside an argument for `sh -c`. Text that is only printed is left out. */
function namesIn({ words, outputs, others }: SimpleCommand): string[] {
  const prints = /^(echo|printf)$/.test(words[0]?.value ?? "");
  return [
    ...words.filter(({ isExpanded }) => isExpanded || !prints),
    ...outputs,
    ...others,
  ].flatMap(({ value }) => value.split(/[\s;&|<>()"'=]+/));
}
