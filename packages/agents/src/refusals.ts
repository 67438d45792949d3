import path from "node:path";
import type { AgentCall, Refusal } from "@pawl/engine";
import { isWithin } from "@pawl/process";
import { shortReason } from "./excerpt.ts";

const most = 20;

/** With paths from the top of the worktree. A file elsewhere is no part of the task. */
export function presentableRefusals(
  refusals: readonly Refusal[],
  { cwd, supervision: { secrets = [] } }: AgentCall,
): Refusal[] {
  const inWorktree = (files: readonly string[]): string[] =>
    files
      .map((file) => path.resolve(cwd, file))
      .filter((file) => isWithin(file, cwd))
      .map((file) => path.relative(cwd, file))
      .filter((file) => !/^(\.git(\/|$)|$)/.test(file))
      .slice(0, most);
  return refusals
    .map(({ tool, detail, files, halfWritten }) => ({
      tool: shortReason(tool, secrets),
      detail: shortReason(detail.replaceAll(`${cwd}/`, ""), secrets),
      files: inWorktree(files),
      ...(halfWritten && { halfWritten: inWorktree(halfWritten) }),
    }))
    .toSorted((a, b) => b.files.length - a.files.length)
    .slice(0, most);
}
