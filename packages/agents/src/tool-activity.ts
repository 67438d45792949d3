import type { Activity } from "@pawl/engine/ports";

/** The input that says most about a tool call, best first. */
const detailKeys = [
  "command",
  "file_path",
  "filePath",
  "notebook_path",
  "pattern",
  "path",
  "dir_path",
  "url",
  "query",
  "description",
];

export function toolActivity(
  tool: string,
  input: Record<string, unknown>,
): Activity & { kind: "tool" } {
  const detail = detailKeys.map((key) => input[key]).find((value) => typeof value === "string");
  return { kind: "tool", tool, detail: detail ?? "" };
}
