import type { Activity } from "@pawl/engine";
import { plainText } from "@pawl/process/text";

// What an agent prints has any length and any bytes. These are the forms that leave this package.

const longestMessage = 64 * 1024;
const longestText = 2000;
const longestDetail = 200;
const longestReason = 1000;
const reasonLines = 10;

export function messageTail(message: string): string {
  return plainText(message.slice(-longestMessage));
}

export function lastLines(output: string): string {
  const lines = plainText(output).trim().split("\n");
  return lines.slice(-reasonLines).join("\n").slice(-longestReason);
}

export function shortReason(reason: string): string {
  return shorten(reason.trim(), longestReason);
}

export function printable(activity: Activity): Activity {
  switch (activity.kind) {
    case "text":
      return { kind: "text", text: shorten(activity.text, longestText) };
    case "tool":
      return { kind: "tool", tool: oneLine(activity.tool), detail: oneLine(activity.detail) };
    case "usage":
      return activity;
  }
}

function oneLine(text: string): string {
  return shorten(text.replace(/\s+/g, " ").trim(), longestDetail);
}

function shorten(text: string, length: number): string {
  const plain = plainText(text);
  return plain.length > length ? `${plain.slice(0, length - 1)}…` : plain;
}
