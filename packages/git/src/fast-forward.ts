import { lstat, rename, writeFile } from "node:fs/promises";
import path from "node:path";
import { markerVariable } from "@pawl/process";
import { GitError, type Git } from "./git.ts";
import { SwitchJournal, temporaryFor, type Switch } from "./switch-journal.ts";
import { entriesAt } from "./trees.ts";

// With the journal, the only code that writes to a user's checkout.

/** Paths whose staged or working content is not the commit's. */
export async function pathsDifferingFrom(git: Git, commit: string): Promise<Set<string>> {
  const diff = ["diff", "-z", "--name-only", "--no-renames", "--ignore-submodules"];
  const working = await git.records([...diff, commit, "--"]);
  return new Set([...working, ...(await git.records([...diff, "--cached", commit, "--"]))]);
}

/**
 * Does to the files and the index what a fast-forward does, and then has `moveBranch` finish it. If
 * any of that fails, the checkout is put back. Call `recoverSwitch` first, under the same lock.
 */
export async function switchFiles(
  git: Git,
  gitDir: string,
  change: Switch,
  moveBranch: () => Promise<void>,
): Promise<void> {
  const journal = new SwitchJournal(git, gitDir);
  try {
    const { index, marker } = await journal.begin(change);
    await writeFiles(
      git.at(git.cwd, { GIT_INDEX_FILE: index, [markerVariable(marker)]: "1" }),
      change,
    );
    journal.installIndex();
    await moveBranch();
  } catch (error) {
    await journal.undo();
    throw error;
  }
  journal.close();
}

/** Puts back what a killed switch has left half done. */
export function recoverSwitch(git: Git, gitDir: string): Promise<void> {
  return new SwitchJournal(git, gitDir).recover();
}

async function writeFiles(git: Git, { from, to, contents }: Switch): Promise<void> {
  await git.run(["update-index", "-q", "--ignore-submodules", "--refresh"], { accept: [1] });
  // Git leaves a file alone if the index already has the entry that it is going to.
  const spared = contents.size > 0 ? [...(await entriesAt(git, to, [...contents.keys()]))] : [];
  await stage(git, spared.map(([file, { mode, id }]) => `${mode} ${id}\t${file}\0`).join(""));
  const args = ["read-tree", "-m", "-u", from, to];
  const { stderr } = await git.run(args);
  // Git only warns of a file that it could not remove.
  if (stderr.includes("unable to unlink")) throw new GitError(args, stderr);
  for (const [file, content] of contents) {
    const target = path.join(git.cwd, file);
    await writeFile(temporaryFor(target), content, { mode: (await lstat(target)).mode });
    await rename(temporaryFor(target), target);
  }
}

async function stage(git: Git, entries: string): Promise<void> {
  if (entries !== "") await git.run(["update-index", "-z", "--index-info"], { input: entries });
}
