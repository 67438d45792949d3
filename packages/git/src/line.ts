import type { FileChange } from "./changes.ts";
import type { Author } from "./commits.ts";
import type { Git } from "./git.ts";

/** A commit on a branch's own line, and what it changes from its first parent. */
export interface LineCommit {
  commit: string;
  parents: string[];
  /** The keys of its trailers. */
  trailers: string[];
  changes: FileChange[];
}

/** The first-parent history of `tip` down to any of `others`, the oldest first. One git reads all of it. */
export async function readLine(
  git: Git,
  tip: string,
  others: readonly string[],
): Promise<LineCommit[]> {
  const format = "--format=/%H %P/%(trailers:keyonly,separator=%x20)";
  const diff = ["--name-status", "-M", "--diff-merges=off", "--no-show-signature", "--no-relative"];
  const range = [tip, ...others.map((other) => `^${other}`), "--"];
  const args = ["log", "-z", "--first-parent", "--reverse", format, ...diff, ...range];
  const words = (await git.records(args)).values();
  const next = (): string => words.next().value ?? "";
  const line: LineCommit[] = [];
  for (const word of words) {
    const [status = "", ids, keys = ""] = word.trimStart().split("/");
    if (ids !== undefined) {
      const [commit = "", ...parents] = ids.trim().split(" ");
      line.push({ commit, parents, trailers: keys.split(" ").filter(Boolean), changes: [] });
      continue;
    }
    const file = next();
    const to = status.startsWith("R") ? next() : status === "D" ? null : file;
    line.at(-1)?.changes.push({ from: status === "A" ? null : file, to });
  }
  return line;
}

/** Those of the commits that none of the tips holds, with their like ancestors. Unknown ones are left out. */
export async function commitsBeyond(
  git: Git,
  commits: readonly string[],
  ...tips: string[]
): Promise<Set<string>> {
  const input = `${[...commits, ...tips.map((tip) => `^${tip}`)].join("\n")}\n`;
  const listed = await git.text(["rev-list", "--ignore-missing", "--stdin"], { input });
  return new Set(listed.split("\n").filter(Boolean));
}

/** What a copy of a commit keeps: its message, and its author with `committer` committing. */
export async function readForCopy(
  git: Git,
  commit: string,
  committer: Author,
): Promise<{ message: string; author: Author }> {
  const format = "--format=%an%n%ae%n%aI%n%B";
  const text = await git.text(["log", "-1", "--no-show-signature", format, commit, "--"]);
  const [name, email, date, ...lines] = text.split("\n");
  const env = { GIT_AUTHOR_NAME: name, GIT_AUTHOR_EMAIL: email, GIT_AUTHOR_DATE: date };
  return {
    message: lines.join("\n").trim(),
    author: { ...committer, env: { ...committer.env, ...env } },
  };
}

/** When it was committed, in milliseconds since the epoch. */
export async function commitTime(git: Git, commit: string): Promise<number> {
  return (
    1000 *
    Number(await git.text(["log", "-1", "--no-show-signature", "--format=%ct", commit, "--"]))
  );
}
