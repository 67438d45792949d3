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
    return { commit, message: record.slice(gap + 2).trim(), trailers: trailersIn(lines) };
  });
}

/** The message of the newest commit that is no merge and has no line that starts in this way. */
export async function lastMessageWithout(git: Git, start: string): Promise<string | null> {
  const filter = ["--no-merges", "--basic-regexp", "--invert-grep", `--grep=^${start}`];
  const args = ["log", "-1", "--format=%B", ...filter, "HEAD", "--"];
  return (await git.text(args, { accept: [128] })).trim() || null;
}

export interface DescribedCommit {
  commit: string;
  parents: string[];
  subject: string;
  author: string;
  /** In ISO 8601. */
  at: string;
  trailers: Map<string, string>;
}

/** The first-parent history of `tip` down to `floor`, the oldest first. */
export async function describeLine(
  git: Git,
  tip: string,
  floor: string,
): Promise<DescribedCommit[]> {
  const format = "--format=%H %P%n%an%n%ct%n%s%n%(trailers:only,unfold)";
  const args = ["log", "-z", "--first-parent", "--reverse", format, tip, `^${floor}`, "--"];
  return (await git.records(args)).map((record) => {
    const [ids = "", author = "", seconds, subject = "", ...lines] = record.trimEnd().split("\n");
    const [commit = "", ...parents] = ids.trim().split(" ");
    const at = new Date(1000 * Number(seconds)).toISOString();
    return { commit, parents, subject, author, at, trailers: trailersIn(lines) };
  });
}

function trailersIn(lines: readonly string[]): Map<string, string> {
  return new Map(
    lines.map((line) => {
      const colon = line.indexOf(": ");
      return [line.slice(0, colon), line.slice(colon + 2)];
    }),
  );
}
