import { oneLine, shortList } from "@pawl/process";

/** Something in a change that should not be committed. It never holds a secret's value. */
export type Unfit =
  | Leak
  | { kind: "link"; file: string; target: string }
  | { kind: "large"; file: string; bytes: number; limit: number }
  | { kind: "folder"; file: string; evidence: string };

export interface Leak {
  kind: "secret";
  file: string;
  /** Whether the file's name holds it, and not its content. */
  inName: boolean;
  /** Such as "a value from the variable API_TOKEN". */
  what: string;
}

/** A new source file that is not in the change, because an ignore rule hides it. */
export interface IgnoredFile {
  file: string;
  /** The pattern, with its file and line. */
  rule: string;
  /** A file of the change that refers to it. */
  usedBy?: string;
  /** Where its copy is, among the attempt's logs. */
  kept?: string;
}

const mostHits = 50;

/** A sentence for each reason to refuse a change, the gravest first. None if it may land. */
export function judgeContents(unfit: readonly Unfit[], ignored: readonly IgnoredFile[]): string[] {
  const order = ["secret", "link", "large", "folder"];
  const sorted = unfit.toSorted((a, b) => order.indexOf(a.kind) - order.indexOf(b.kind));
  const missing = ignored.flatMap(({ file, rule, usedBy }) =>
    usedBy ? `${nameOf(usedBy)} refers to ${nameOf(file)}, which is ignored by ${rule}.` : [],
  );
  const hits = [...new Set([...sorted.map(describe), ...missing])];
  return hits.length > mostHits
    ? [...hits.slice(0, mostHits), `There are ${hits.length - mostHits} more.`]
    : hits;
}

/** Says which new source files no commit holds, why, and where they are instead. */
export function describeIgnored(ignored: readonly IgnoredFile[]): string {
  const files = ignored
    .slice(0, 3)
    .map(({ file, rule }) => `${nameOf(file)} is ignored by ${rule}`);
  const others = ignored.slice(3).map(({ file }) => file);
  const kept = ignored.flatMap((file) => file.kept ?? []);
  return [
    `${files.join("; ")}.`,
    others.length > 0 && `Also ignored: ${shortList(others, 8)}.`,
    "An ignored file is never committed, even after `git add -f`.",
    kept.length > 0 && `Kept as ${kept[0]}${kept.length > 1 ? ", with the others near it" : ""}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function describe(unfit: Unfit): string {
  const file = nameOf(unfit.file);
  switch (unfit.kind) {
    case "secret":
      return `${unfit.inName ? `The name of ${file}` : file} holds ${oneLine(unfit.what, 200)}.`;
    case "link":
      return `${file} is a link to ${nameOf(unfit.target)}, which leads out of the repository.`;
    case "large":
      return `${file} has ${megabytes(unfit.bytes)} MB, and \`maxFileMb\` allows ${megabytes(unfit.limit)}.`;
    case "folder":
      return `${file}/ is a dependency or build folder: ${oneLine(unfit.evidence, 200)}.`;
  }
}

function nameOf(file: string): string {
  return oneLine(file, 200);
}

function megabytes(bytes: number): number {
  return Math.ceil(bytes / 1e3) / 1e3;
}
