import type { LogChunk } from "@pawl/host";
import { oneLine } from "@pawl/process/text";
import { block, cyan, dim, firstLines, red, type Line } from "./line.ts";

export function logHeading({ taskId, attempt, name }: LogChunk): string {
  return `== ${taskId ?? "base"}${attempt === null ? "" : `, attempt ${attempt}`}: ${name} ==`;
}

/** Claude Code's stream events are made readable. Any other line stays as it is. */
export function logLines(text: string): Line[] {
  return text
    .replace(/\n$/, "")
    .split(/\r?\n/)
    .flatMap((line) => streamEventLines(line) ?? [[line]]);
}

function streamEventLines(line: string): Line[] | null {
  const event = fieldsOf(parseJson(line));
  if (typeof event.session_id !== "string") return null;
  const { content } = fieldsOf(event.message);
  if (Array.isArray(content)) return content.flatMap((part) => partLines(fieldsOf(part)));
  if (event.type === "system" && event.subtype === "init") {
    return [[dim(`Session started with ${textOf(event.model)}.`)]];
  }
  if (event.type !== "result") return null;
  // A good result only repeats the last message.
  return event.is_error ? [[red("Session failed: "), textOf(event.result ?? event.subtype)]] : [];
}

function partLines(part: Record<string, unknown>): Line[] {
  if (part.type === "text") return block(textOf(part.text));
  if (part.type === "tool_result")
    return firstLines(block(textOf(part.content), "    "), 8, "    ");
  if (part.type !== "tool_use") return [];
  const input = fieldsOf(part.input);
  const subject = input.command ?? input.file_path ?? input.pattern ?? input;
  return [[cyan(`> ${textOf(part.name)} `), oneLine(textOf(subject), 400)]];
}

function parseJson(line: string): unknown {
  try {
    return line.startsWith("{") ? JSON.parse(line) : null;
  } catch {
    return null;
  }
}

function fieldsOf(value: unknown): Record<string, unknown> {
  return typeof value === "object" ? { ...value } : {};
}

function textOf(value: unknown): string {
  if (Array.isArray(value)) return value.map((part) => textOf(fieldsOf(part).text)).join("\n");
  return typeof value === "string" || value === undefined ? (value ?? "") : JSON.stringify(value);
}
