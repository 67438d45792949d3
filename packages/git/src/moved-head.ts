import { existsSync, readFileSync } from "node:fs";
import { rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { changedFiles } from "./changes.ts";
import { isAncestor, pawlAuthor, writeCommit } from "./commits.ts";
import type { Git } from "./git.ts";
import { treeOf } from "./objects.ts";
import { resolveCommit } from "./refs.ts";
import { mergeCommits, type Merge } from "./trees.ts";

// What an agent's git commands mean for its change. In a sandbox its `.git` is read-only, so there
// is no reflog or stash, and none of this starts git on a configuration that the agent wrote.

interface Move {
  to: string;
  /** The git command that made it. */
  command: string;
}

/**
 * The files as a change to `start`. After `git checkout main` they lack the tasks that have landed,
 * and after a checkout of another branch they hold the user's work. Neither is the agent's doing.
 */
export async function carryToStart(
  git: Git,
  dir: string,
  start: string,
  tree: string,
): Promise<Merge> {
  const base = await baseOfFiles(git, { dir, start, tree }, readMoves(dir));
  if (base === start) return { tree, conflicts: [] };
  const onBase = async (files: string): Promise<string> =>
    writeCommit(git, pawlAuthor, { tree: files, parents: [base], message: "Carry a change" });
  return mergeCommits(git, await onBase(await treeOf(git, start)), await onBase(tree));
}

/** Moves a new worktree's HEAD back to `start`, so that its files show as edits, new ones too. */
export async function uncommit(git: Git, dir: string, start: string): Promise<void> {
  await agentsGit(git, dir).run(["reset", "--quiet", "--mixed", "--intent-to-add", start]);
  // This move is Pawl's, and says nothing of what the files are based on.
  await rm(path.join(dir, ".git/logs/HEAD"), { force: true });
}

/** Commits that the agent made on a branch, which it then left. */
export interface LeftWork {
  branch: string;
  commit: string;
  files: string[];
}

/** Oldest first. A branch that the agent deleted or reset is left out, since it gave that work up. */
export async function findLeftWork(git: Git, dir: string, start: string): Promise<LeftWork[]> {
  const moves = readMoves(dir);
  const made = moves.flatMap(({ command, to }) => (command === "commit" ? to : []));
  if (made.length === 0 || moves.every(({ command }) => command === "commit")) return [];
  const format = "--format=%(objectname) %(refname:lstrip=2)";
  const listing = ["for-each-ref", format, "--no-merged=HEAD", "refs/heads"];
  const lines = (await agentsGit(git, dir).text(listing, { accept: [128, 129] })).split("\n");
  const left = lines
    .map((line) => line.split(" "))
    .filter(([commit = ""]) => made.includes(commit))
    .map(async ([commit = "", branch = ""]): Promise<LeftWork> => {
      const log = ["log", "-z", "--format=", "--name-only", "--no-renames", commit];
      const files = await withAgentsObjects(git, dir).records([...log, ...notGiven(start)]);
      return { branch, commit, files: [...new Set(files)] };
    });
  return (await Promise.all(left)).sort((a, b) => made.indexOf(a.commit) - made.indexOf(b.commit));
}

export async function returnTo(git: Git, dir: string, { commit }: LeftWork): Promise<boolean> {
  const checkout = ["checkout", "--quiet", "--force", "--detach", commit];
  return (await agentsGit(git, dir).run(checkout, { accept: [1, 128] })).status === 0;
}

/** The commits of that branch as patches for `git am`, without the files in `leaveOut`. */
export async function patchOf(
  git: Git,
  dir: string,
  start: string,
  { commit }: LeftWork,
  leaveOut: readonly string[],
): Promise<Buffer> {
  const log = ["log", "--reverse", "--format=email", ...asPatch, commit, ...notGiven(start)];
  return (await withAgentsObjects(git, dir).run([...log, ...excluding(leaveOut)])).stdout;
}

/** Saves the stash as a patch, since `.git` is thrown away and the agent may never have popped it. */
export async function saveStash(
  git: Git,
  dir: string,
  file: string,
  leaveOut: readonly string[],
): Promise<void> {
  if (!existsSync(path.join(dir, ".git/logs/refs/stash"))) return;
  const show = async (...args: string[]): Promise<Buffer> => {
    const command = [...args, ...asPatch, ...excluding(leaveOut)];
    return (await agentsGit(git, dir).run(command, { accept: [1, 128] })).stdout;
  };
  // The third parent holds the untracked files, if there is one.
  const patch = Buffer.concat([
    await show("diff", "refs/stash^", "refs/stash"),
    await show("show", "--format=", "--root", "refs/stash^3"),
  ]);
  if (patch.length > 0) await writeFile(file, patch);
}

const asPatch = ["--patch", "--binary", "--no-color", "--no-ext-diff", "--no-textconv"];

function excluding(files: readonly string[]): string[] {
  return ["--", ...files.slice(0, 1000).map((file) => `:(top,literal,exclude)${file}`)];
}

function notGiven(start: string): string[] {
  return ["--not", start, "--branches", "--tags", "--remotes"];
}

interface Files {
  dir: string;
  start: string;
  tree: string;
}

/** The commit that the agent's files are based on, among those that existed before it started. */
async function baseOfFiles(git: Git, files: Files, moves: readonly Move[]): Promise<string> {
  const index = moves.findLastIndex(({ command }) =>
    /^(checkout|reset|rebase|pull)$/.test(command),
  );
  const jump = moves[index];
  if (jump === undefined) return files.start;
  const base = await baseAfter(git, files, jump, moves.at(-1) ?? jump);
  if (jump.command !== "reset") return base;

  // Only a hard reset moves the files, and the reflog does not say which kind it was.
  const before = await baseOfFiles(git, files, moves.slice(0, index));
  if (before === base) return base;
  const distance = async (commit: string): Promise<number> =>
    (await changedFiles(git, commit, files.tree)).length;
  return (await distance(before)) < (await distance(base)) ? before : base;
}

async function baseAfter(git: Git, { dir, start }: Files, jump: Move, last: Move): Promise<string> {
  if (jump.to === start) return start;
  const both = withAgentsObjects(git, dir);
  const listing = ["rev-list", "--first-parent", "--parents", jump.to, ...notGiven(start)];
  const oldest = (await both.text(listing, { accept: [128] })).split("\n").at(-1);
  const base = await resolveCommit(git, oldest?.split(" ")[1] ?? jump.to);
  if (base === null || base === start) return start;
  const hasCaughtUp =
    (await isAncestor(git, base, start)) && (await isAncestor(both, start, last.to));
  return hasCaughtUp ? start : base;
}

/** Oldest first. A `git pull` counts only where it starts a rebase, and a rebase only at its start. */
function readMoves(dir: string): Move[] {
  const file = path.join(dir, ".git/logs/HEAD");
  const lines = existsSync(file) ? readFileSync(file, "utf8") : "";
  return [...lines.matchAll(/^(\w+) (\w+) [^\t\n]*\t(\w+)([^:\n]*)/gm)]
    .filter(([, from, to]) => from !== to)
    .map(([, , to = "", command = "", step = ""]) => ({
      to,
      command:
        /^(rebase|pull)$/.test(command) && !/\((start|abort)\)/.test(step) ? "step" : command,
    }));
}

function agentsGit(git: Git, dir: string): Git {
  return git.at(dir, { GIT_DIR: path.join(dir, ".git"), GIT_WORK_TREE: dir });
}

function withAgentsObjects(git: Git, dir: string): Git {
  return git.borrowing(path.join(dir, ".git/objects"));
}
