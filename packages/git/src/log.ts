import type { Git } from "./git.ts";

export interface LoggedCommit {
  commit: string;
  /** With its subject and its trailers. */
  message: string;
  trailers: Map<string, string>;
}

/** The commits in a range whose message has a line that starts in one of these ways, newest first. */
export async function commitsSaying(
  git: Git,
  range: string,
  starts: readonly string[],
): Promise<LoggedCommit[]> {
  const format = "--format=%H%n%(trailers:only,unfold)%n%B";
  const patterns = starts.map((start) => `--grep=^${start}`);
  const args = ["log", "-z", "--date-order", "--basic-regexp", format, ...patterns, range, "--"];
  return (await git.records(args)).map((record) => {
    const gap = record.indexOf("\n\n");
    const [commit = "", ...lines] = record.slice(0, gap).split("\n");
    const pairs = lines.map((line): [string, string] => {
      const colon = line.indexOf(": ");
      return [line.slice(0, colon), line.slice(colon + 2)];
    });
    return { commit, message: record.slice(gap + 2).trim(), trailers: new Map(pairs) };
  });
}

/** The message of the newest commit that is no merge and has no line that starts in this way. */
export async function lastMessageWithout(git: Git, start: string): Promise<string | null> {
  const filter = ["--no-merges", "--basic-regexp", "--invert-grep", `--grep=^${start}`];
  const args = ["log", "-1", "--format=%B", ...filter, "HEAD", "--"];
  return (await git.text(args, { accept: [128] })).trim() || null;
}
