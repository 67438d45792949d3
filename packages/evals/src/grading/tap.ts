import { Parser, type Result } from "tap-parser";
import type { Count } from "./score.ts";

/** A bare "ok" is what any script may print. */
const LOOKS_LIKE_TAP = /^(TAP version \d+|1\.\.\d+|(not )?ok \d+)\b/m;

/** Counts the innermost tests. Null if the text is not TAP. */
export function countTap(text: string): Count | null {
  if (!LOOKS_LIKE_TAP.test(text)) return null;
  const count = { passed: 0, total: 0 };
  const parser = new Parser();
  tally(parser, count);
  parser.end(`${text}\n`);
  return count;
}

function tally(parser: Parser, count: Count): void {
  let [points, planned, closesGroup] = [0, 0, false];
  parser.on("plan", ({ end }: { end: number }) => (planned = end));
  parser.on("child", (child: Parser) => {
    child.once("assert", () => (closesGroup = true));
    tally(child, count);
  });
  parser.on("assert", ({ ok, skip, todo, diag }: Result) => {
    const isGroup = closesGroup || (diag as { type?: unknown } | null)?.type === "suite";
    [points, closesGroup] = [points + 1, false];
    if (isGroup || skip || todo) return;
    count.total++;
    if (ok) count.passed++;
  });
  // Tests that were announced and never ran have failed.
  parser.on("complete", () => (count.total += Math.max(0, planned - points)));
}
