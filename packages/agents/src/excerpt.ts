import path from "node:path";
import type { Activity, AgentCall, Refusal } from "@pawl/engine/ports";
import { isWithin } from "@pawl/process";
import { cleanText, clip, oneLine } from "@pawl/process/text";

const mostRefusals = 20;

// What an agent prints has any length and any bytes. These are the forms that leave this package.
// Each is masked before it is cut, since half a secret would not be found.

export type Secrets = readonly string[];

const longestMessage = 64 * 1024;
const longestText = 2000;
const longestDetail = 200;
const longestReason = 1000;
const reasonLines = 10;

export function messageTail(message: string, secrets: Secrets): string {
  return cleanText(message, secrets).slice(-longestMessage);
}

export function lastLines(output: string, secrets: Secrets): string {
  const lines = cleanText(output, secrets).trim().split("\n");
  return lines.slice(-reasonLines).join("\n").slice(-longestReason);
}

export function shortReason(reason: string, secrets: Secrets): string {
  return clip(cleanText(reason, secrets).trim(), longestReason);
}

export function printable(activity: Activity, secrets: Secrets): Activity {
  switch (activity.kind) {
    case "text":
      return { kind: "text", text: clip(cleanText(activity.text, secrets), longestText) };
    case "tool":
      return {
        kind: "tool",
        tool: oneLine(cleanText(activity.tool, secrets), longestDetail),
        detail: oneLine(cleanText(activity.detail, secrets), longestDetail),
      };
    case "usage":
      return activity;
  }
}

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
      .slice(0, mostRefusals);
  return refusals
    .map(({ tool, detail, files, halfWritten }) => ({
      tool: shortReason(tool, secrets),
      detail: shortReason(detail.replaceAll(`${cwd}/`, ""), secrets),
      files: inWorktree(files),
      ...(halfWritten && { halfWritten: inWorktree(halfWritten) }),
    }))
    .toSorted((a, b) => b.files.length - a.files.length)
    .slice(0, mostRefusals);
}
