import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import path from "node:path";
import { isCommittable } from "../git/checkout.ts";
import type { Git } from "../git/git.ts";
import type { Repository } from "../git/repository.ts";
import { editTree, entriesAt, readFileAt, writeBlob, type TreeEntry } from "../git/trees.ts";

/** The files that Pawl itself writes on the run branch. Null where git would not take one. */
export interface Bookkeeping {
  plan: string | null;
  log: string | null;
  paths: string[];
}

/** Where Pawl and other loops keep their logs. */
const logsBesideThePlan = ["agent-progress.txt", "progress.txt", "progress.md", "PROGRESS.md"];
const usualLogs = [
  ...logsBesideThePlan,
  ".agent/logs/LOG.md",
  ".ralph/progress.txt",
  ".ralphy/progress.txt",
  ".ralph-tui/progress.md",
];

export async function findBookkeeping(
  repository: Repository,
  commit: string,
  planFile: string,
  progressLog: string | false | undefined,
): Promise<Bookkeeping> {
  const committable = async (file: string | false): Promise<string | null> =>
    file !== false && !path.isAbsolute(file) && (await isCommittable(repository.git, file))
      ? file
      : null;
  const plan = await committable(planFile);
  const log = await committable(progressLog ?? (await existingLog(repository, commit, planFile)));
  return { plan, log, paths: [plan, log].filter((file) => file !== null) };
}

async function existingLog(
  { git, root }: Repository,
  commit: string,
  planFile: string,
): Promise<string> {
  const beside = path.isAbsolute(planFile)
    ? []
    : logsBesideThePlan.map((name) => path.join(path.dirname(planFile), name));
  const names = [...beside, ...usualLogs].filter((name) => name !== planFile);
  const onBranch = await entriesAt(git, commit, names);
  for (const name of [
    ...names.filter((file) => onBranch.has(file)),
    ...names.filter((file) => existsSync(path.join(root, file))),
  ]) {
    if (await isCommittable(git, name)) return name;
  }
  return "agent-progress.txt";
}

/** The log on the branch. One that was never committed starts from the user's copy. */
export async function readLog(
  { git, root }: Repository,
  commit: string,
  log: string,
): Promise<Buffer> {
  return (
    (await readFileAt(git, commit, log)) ??
    readFile(path.join(root, log)).catch(() => Buffer.alloc(0))
  );
}

export async function withFiles(
  git: Git,
  tree: string,
  files: ReadonlyMap<string, Uint8Array>,
): Promise<string> {
  const edits = await Promise.all(
    [...files].map(async ([file, content]): Promise<[string, TreeEntry]> => [
      file,
      { mode: "100644", id: await writeBlob(git, content, file) },
    ]),
  );
  return editTree(git, tree, new Map(edits));
}
