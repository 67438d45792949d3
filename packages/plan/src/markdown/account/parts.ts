import type { Account } from "../../plan.ts";
import type { Document } from "../document.ts";
import { bodyOf, type Range } from "../lines.ts";

type Part = Account["parts"][number];

/** What a reading makes of each line. Blank lines part nothing. */
export function partsOf(
  { text, lines, blocks }: Document,
  tasks: readonly Range[],
  left: readonly Range[],
  usesFrontMatter: boolean,
): Part[] {
  const uses = lines.map((line): Part["use"] | null =>
    line.text.trim() === "" ? null : "context",
  );
  const { from } = bodyOf(text);
  const front = lines.filter(({ offset }) => offset < from).length;
  uses.fill(usesFrontMatter ? "context" : "ignored", 0, front);
  const comments = blocks.filter(
    ({ kind, text: own }) => kind === "literal" && own.trimStart().startsWith("<!--"),
  );
  const firstTask = tasks[0]?.start ?? 0;
  for (const { start, end } of comments)
    if (!usesFrontMatter && start > firstTask) uses.fill("ignored", start, end);
  for (const { start, end } of tasks) uses.fill("tasks", start, end);
  for (const { start, end } of left) uses.fill("left-out", start, end);

  const parts: Part[] = [];
  for (const [index, use] of uses.entries()) {
    const last = parts.at(-1);
    if (last?.use === use) last.to = index + 1;
    else if (use !== null) parts.push({ use, from: index + 1, to: index + 1 });
  }
  return parts;
}
