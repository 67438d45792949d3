import type { Git } from "./git.ts";

export interface ReflogEntry {
  /** The branch as it is called now. */
  branch: string;
  commit: string;
  /** In milliseconds, though git keeps whole seconds. */
  at: number;
  subject: string;
}

/** One `git branch -m`. */
export interface Rename extends ReflogEntry {
  from: string;
}

/** The newest first. Empty for a name that has no reflog. */
export function readReflog(git: Git, name: string): Promise<ReflogEntry[]> {
  return walk(git, ["--end-of-options", name]);
}

/** The renames that led to the branches there are now. Git moves the reflog along with a branch. */
export async function listRenames(git: Git): Promise<Rename[]> {
  const entries = await walk(git, ["--grep-reflog=^Branch: renamed ", "--glob=refs/heads"]);
  const earliestNames = new Map<string, string>();
  return entries.flatMap((entry) => {
    const [, from, to] =
      /renamed refs\/heads\/(\S+) to refs\/heads\/(\S+)$/.exec(entry.subject) ?? [];
    // `git branch -c` copies the reflog too, with renames that led to another branch.
    if (from === undefined || to !== (earliestNames.get(entry.branch) ?? entry.branch)) return [];
    earliestNames.set(entry.branch, from);
    return { ...entry, from };
  });
}

async function walk(git: Git, which: readonly string[]): Promise<ReflogEntry[]> {
  const args = ["log", "-g", "-z", "--date=unix", "--format=%gD%n%H%n%gs", ...which, "--"];
  return (await git.records(args, { accept: [128] })).map((record) => {
    const [selector = "", commit = "", subject = ""] = record.split("\n");
    const [, branch = "", seconds] = /^(?:refs\/heads\/)?(.+)@\{(\d+)\}$/.exec(selector) ?? [];
    return { branch, commit, at: Number(seconds) * 1000, subject };
  });
}
