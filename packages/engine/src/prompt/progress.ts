import { clip } from "@pawl/process";

const mostEntries = 5;
const budget = 4000;
const mostFiles = 5;
const pathLike = /\S*\w[./]\w\S*/g;

/**
 * What the next task can use of the log's last entries, which are given oldest first. Those of the
 * tasks that it depends on are chosen first, and only they name their files.
 */
export function describeProgress(
  entries: readonly string[],
  dependsOn: readonly string[],
  lessons: string,
): string {
  const isNeeded = (entry: string): boolean =>
    dependsOn.some((id) => entry.startsWith(`## ${id}: `));
  const chosen = new Set(
    [...entries.filter((entry) => !isNeeded(entry)), ...entries.filter(isNeeded)].slice(
      -mostEntries,
    ),
  );
  const said = new Set<string>();
  const kept: string[] = [];
  let left = budget;
  for (const entry of entries.filter((one) => chosen.has(one)).reverse()) {
    const text = essenceOf(entry, isNeeded(entry), lessons, said) ?? `\n${endOf(entry)}\n`;
    if (text.length > left) break;
    kept.unshift(text);
    left -= text.length + 1;
  }
  return kept.join("\n").replaceAll("\n\n\n", "\n\n").trim();
}

/** One line for an entry of Pawl's. Null for another tool's, of which nothing is known. */
function essenceOf(
  entry: string,
  namesFiles: boolean,
  lessons: string,
  said: Set<string>,
): string | null {
  const field = (label: string): string =>
    new RegExp(`^- ${label}: (.*)$`, "m").exec(entry)?.[1] ?? "";
  if (!/ UTC\b/.test(field("Landed") || field("Recorded"))) return null;

  const heading = clip(entry.slice("## ".length).split(/\r?\n/, 1)[0] ?? "", 120);
  const words = field("Summary") || field("Evidence") || field("Reason") || field("Question");
  // In a migration, one summary differs from the next only in the files that it names.
  const pattern = words.replaceAll(pathLike, "");
  const summary = said.has(pattern) ? "" : clip(words, 300);
  said.add(pattern);
  const learned = field("Learned");
  // With any extension, since a converted file keeps the rest of its name.
  const isNamed = (file: string): boolean =>
    `${heading} ${summary}`.includes(file.replace(/(?<=\w\.)\w+$/, ""));
  const files = field("Files changed")
    .replace(/^none$| and \d+ more$/, "")
    .split(", ")
    .filter((file) => namesFiles && !isNamed(file));
  const more = files.length > mostFiles ? " and more" : "";
  return [
    `- ${heading}`,
    field("Task"),
    summary,
    !lessons.includes(learned) && `Learned: ${learned}`,
    files.length > 0 && `Files: ${files.slice(0, mostFiles).join(", ")}${more}`,
  ]
    .filter(Boolean)
    .join(" | ");
}

/** A log without headings is one entry, and its newest lines are its last. */
function endOf(entry: string): string {
  return entry.length > 2000 ? `…${entry.slice(-2000).replace(/^\S*/, "")}` : entry;
}
