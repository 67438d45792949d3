import { PassThrough } from "node:stream";
import { PawlError } from "@pawl/errors";
import type { Environment } from "@pawl/process";
import { GitError, type Git, type GitOptions } from "./git.ts";
import { readConfig } from "./repository.ts";
import { emptyTree } from "./trees.ts";

/** Who a commit is from. */
export interface Author {
  /** Empty if git knows the user. */
  env: Environment;
  signs: boolean;
}

/** For commits that never land, and for users who have told git nothing. */
export const pawlAuthor: Author = {
  env: {
    GIT_AUTHOR_NAME: "Pawl",
    GIT_AUTHOR_EMAIL: "pawl@localhost",
    GIT_COMMITTER_NAME: "Pawl",
    GIT_COMMITTER_EMAIL: "pawl@localhost",
  },
  signs: false,
};

export async function userAuthor(git: Git): Promise<Author & { known: boolean }> {
  const [author, committer, signs] = await Promise.all([
    git.run(["var", "GIT_AUTHOR_IDENT"], { accept: [128] }),
    git.run(["var", "GIT_COMMITTER_IDENT"], { accept: [128] }),
    readConfig(git, "--type=bool", "commit.gpgsign"),
  ]);
  const known = author.status === 0 && committer.status === 0;
  return { env: known ? {} : pawlAuthor.env, signs: signs === "true", known };
}

export interface CommitDraft {
  tree: string;
  parents: readonly string[];
  message: string;
}

export function writeCommit(git: Git, author: Author, draft: CommitDraft): Promise<string> {
  const args = [
    "commit-tree",
    // Plumbing ignores `commit.gpgsign`.
    author.signs ? "-S" : "--no-gpg-sign",
    ...draft.parents.flatMap((parent) => ["-p", parent]),
    draft.tree,
  ];
  const options = { input: `${draft.message}\n`, env: author.env };
  return author.signs ? sign(git, args, options) : git.text(args, options);
}

/** Finds a missing or locked key before any agent is paid, and while someone is still there. */
export async function assertCanSign(git: Git, author: Author): Promise<void> {
  if (!author.signs) return;
  await writeCommit(git, author, {
    tree: await emptyTree(git),
    parents: [],
    message: "Try signing",
  });
}

export function isAncestor(git: Git, older: string, newer: string): Promise<boolean> {
  return git.asks(["merge-base", "--is-ancestor", older, newer]);
}

export interface ListedCommit {
  commit: string;
  parents: string[];
  subject: string;
}

/** What is reachable from `tip` and from none of `others`, with children before their parents. */
export async function commitsOnlyIn(
  git: Git,
  tip: string,
  others: readonly string[],
): Promise<ListedCommit[]> {
  const range = [tip, ...others.map((other) => `^${other}`)];
  const args = ["log", "-z", "--topo-order", "--format=%H%n%P%n%s", ...range, "--"];
  return (await git.records(args)).map((record) => {
    const [commit = "", parents = "", subject = ""] = record.split("\n");
    return { commit, parents: parents.split(" ").filter(Boolean), subject };
  });
}

/** Git is only started when it is read, and waits for a slow reader, since a patch may be huge. */
export async function* patchBetween(git: Git, from: string, to: string): AsyncGenerator<Buffer> {
  const [output, leaving] = [new PassThrough(), new AbortController()];
  const args = ["diff-tree", "-p", "-M", "--binary", from, to];
  git.run(args, { output, signal: leaving.signal }).then(
    () => output.end(),
    (error: Error) => output.destroy(error),
  );
  try {
    yield* output as AsyncIterable<Buffer>;
  } finally {
    leaving.abort();
  }
}

/** Several others count as if they had been merged. */
export async function mergeBase(
  git: Git,
  one: string,
  ...others: string[]
): Promise<string | null> {
  return (await git.text(["merge-base", one, ...others], { accept: [1] })) || null;
}

/** Long enough to type a passphrase or touch a key, but an unattended run must not wait for ever. */
const signingTimeoutMs = 20_000;

/** Runs a `commit-tree -S`. */
async function sign(git: Git, args: string[], options: GitOptions): Promise<string> {
  try {
    return await git.text(args, { ...options, timeoutMs: signingTimeoutMs });
  } catch (cause) {
    if (!(cause instanceof GitError)) throw cause;
    throw new PawlError(
      "environment",
      `commit.gpgsign is on, but git could not sign a commit: ${cause.stderr.trim().slice(-1000)}`,
      "Unlock the key in ssh-agent or gpg-agent for as long as the run takes, or turn signing off here with `git config commit.gpgsign false`.",
      { cause },
    );
  }
}
