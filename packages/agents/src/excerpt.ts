import type { Activity } from "@pawl/engine";
import { cleanText, clip, oneLine } from "@pawl/process/text";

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
