import { oneLine } from "@pawl/process";
import type { Overflow } from "./overflow.ts";

/** One file of a change, as an agent is shown it. */
export interface ShownFile {
  path: string;
  /** As in "added, +12 -0". */
  summary: string;
  /** Null if the summary is all that is said of it. */
  patch: string | null;
}

const listBudget = 8000;

/** Most telling first. A file has the rank of the last pattern that it matches. */
const ranks = [
  /^/,
  /(?:^|\/)(?:tests?|specs?|__tests__|e2e)\/|[._-](?:test|spec)\.\w+$|(?:^|\/)test_[^/]+$/,
  /\.(?:mdx?|rst|txt|adoc|json[c5]?|ya?ml|toml|xml)$/i,
  /(?:^|\/)(?:fixtures|testdata|__snapshots__|vendor)\/|\.(?:snap|svg|csv|tsv|jsonl|ndjson|pot?)$/i,
];

/** The list of files, and then as many whole patches as fit, source first. */
export function describeDiff(
  files: readonly ShownFile[],
  budget: number,
  overflow: Overflow,
): string {
  const rankOf = ({ path, patch, summary }: ShownFile): number => {
    if (patch === null) return ranks.length + 1;
    if (summary.startsWith("deleted") || isMarkedGenerated(patch)) return ranks.length;
    return ranks.findLastIndex((pattern) => pattern.test(path));
  };
  const ordered = files
    .map((file) => ({ ...file, rank: rankOf(file) }))
    .sort((a, b) => a.rank - b.rank);
  const list: string[] = [];
  const shown: string[] = [];
  const rest: string[] = [];
  let left = budget;
  for (const { path, summary, patch } of ordered) {
    const isLeftOut = patch !== null && patch.length > left;
    list.push(`- ${oneLine(path)} (${summary}${isLeftOut ? "; not below" : ""})`);
    if (patch === null) continue;
    (isLeftOut ? rest : shown).push(patch);
    if (!isLeftOut) left -= patch.length;
  }
  return [
    overflow.start("changed-files", list.join("\n"), listBudget),
    rest.length > 0 &&
      `(The patches that are not below are in ${overflow.file("diff", rest.join(""))}. Read them too.)`,
    shown.join("").replace(/\n$/, ""),
  ]
    .filter(Boolean)
    .join("\n\n");
}

/** Whether the start of a file, or of the patch that adds it, says that a tool wrote it. */
export function isMarkedGenerated(text: string): boolean {
  return text
    .slice(0, 1000)
    .split("\n", 12)
    .some((line) =>
      /^\+?\s*(?:\/\/|\/?\*|#|--|<!--).*(?:@generated\b|generated.*do not edit)/i.test(line),
    );
}
