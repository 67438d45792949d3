import { existsSync } from "node:fs";
import { readFile, realpath, stat } from "node:fs/promises";
import path from "node:path";
import {
  editTree,
  entriesAt,
  folderAt,
  ignoredAmong,
  isCommittable,
  readAsCheckedOut,
  readFileAt,
  resolveCommit,
  writeBlob,
  type Git,
  type Repository,
  type TreeEntry,
} from "@pawl/git";
import { trackerQueryOf } from "../ports/tracker.ts";
import { unpackFolder } from "@pawl/plan";
import type { Inputs } from "../store/runs.ts";
import { mayBeTask, taskFilesAt } from "./folder.ts";

/** The files that Pawl itself writes on the run branch. Null where git would not take one. */
export interface Bookkeeping {
  plan: string | null;
  isFolder?: boolean;
  log: string | null;
  /** Every file. Those of a folder grow as the user adds tasks. */
  paths: string[];
}

/** Where Pawl and other loops keep their logs. */
const logsBesideThePlan = ["agent-progress.txt", "progress.txt", "progress.md", "PROGRESS.md"];
const agentLog = ".agent/logs/LOG.md";
const usualLogs = [
  ...logsBesideThePlan,
  agentLog,
  ".ralph/progress.txt",
  ".ralphy/progress.txt",
  ".ralph-tui/progress.md",
];

export async function findBookkeeping(
  repository: Repository,
  commit: string,
  planFile: string,
  progressLog: string | false | undefined,
  planBytes?: Uint8Array,
): Promise<Bookkeeping> {
  const committable = async (file: string | false): Promise<string | null> =>
    file !== false && !path.isAbsolute(file) && (await isCommittable(repository.git, file))
      ? file
      : null;
  const plan = await committable(!trackerQueryOf(planFile) && planFile);
  const named = progressLog ?? (await existingLog(repository, commit, planFile));
  const target = named && (await followLinks(repository, commit, named));
  const log = await committable(target !== planFile && target);
  const isFolder =
    plan !== null &&
    (planBytes
      ? unpackFolder(planBytes) !== null
      : (await folderAt(repository.git, commit, plan)) !== null);
  if (!isFolder) return { plan, log, paths: [plan, log].filter((file) => file !== null) };

  const onBranch = (await taskFilesAt(repository.git, commit, plan)).map(
    (name) => `${plan}/${name}`,
  );
  const bookkeeping = { plan, isFolder, log, paths: [...onBranch, ...(log === null ? [] : [log])] };
  if (planBytes) await followFolder(repository.git, bookkeeping, planBytes);
  return bookkeeping;
}

/** Takes in the task files that a new reading of the plan's folder has. */
export async function followFolder(
  git: Git,
  bookkeeping: Bookkeeping,
  planBytes: Uint8Array,
): Promise<void> {
  const { plan, paths } = bookkeeping;
  if (plan === null) return;
  const names = [...(unpackFolder(planBytes)?.keys() ?? [])].filter(mayBeTask);
  const known = new Set(paths);
  const added = names.map((name) => `${plan}/${name}`).filter((file) => !known.has(file));
  const ignored = new Set(await ignoredAmong(git, added));
  bookkeeping.paths = [...paths, ...added.filter((file) => !ignored.has(file))];
}

/** Also for a task file that only another commit has. */
export function isBookkeeping({ plan, isFolder, paths }: Bookkeeping, file: string): boolean {
  const isInFolder = isFolder === true && file.startsWith(`${plan}/`);
  return (isInFolder && mayBeTask(file.slice(`${plan}/`.length))) || paths.includes(file);
}

/** For people and agents: a folder stands for its files. */
export function namesOf({ plan, isFolder, log, paths }: Bookkeeping): string[] {
  return isFolder ? [`${plan}/`, ...(log === null ? [] : [log])] : paths;
}

async function existingLog(
  { git, root }: Repository,
  commit: string,
  planFile: string,
): Promise<string> {
  if (path.dirname(planFile) === ".agent") return agentLog;
  const beside =
    path.isAbsolute(planFile) || trackerQueryOf(planFile)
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

/** The file that a name stands for, so that a link stays a link. False if it leads outside. */
async function followLinks(
  { git, root }: Repository,
  commit: string,
  name: string,
): Promise<string | false> {
  const isOutside = (file: string): boolean => path.isAbsolute(file) || file.startsWith("../");
  let file = name;
  for (let hops = 0; hops < 8 && !isOutside(file); hops++) {
    const entry = (await entriesAt(git, commit, [file])).get(file);
    if (entry === undefined) {
      const real = await realpath(path.join(root, file)).catch(() => null);
      file = real === null ? file : path.relative(root, real);
      return !isOutside(file) && file;
    }
    if (entry.mode !== "120000") return file;
    const target = String(await readFileAt(git, commit, file));
    file = path.relative(root, path.resolve(root, path.dirname(file), target));
  }
  return false;
}

/** What was last handed to git's filters, by path and blob, which saves asking for it back. */
const lastWritten = new Map<string, Buffer>();

/** The log on the branch. One that was never committed starts from the user's copy. */
export async function readLog(
  repository: Repository,
  commit: string,
  log: string,
): Promise<Buffer> {
  const { git, root } = repository;
  const entry = (await entriesAt(git, commit, [log])).get(log);
  return (
    lastWritten.get(`${root}/${log} ${entry?.id}`) ??
    (await readAsCheckedOut(git, commit, log)) ??
    uncommittedLog(repository, log)
  );
}

/** A log that the checkout has committed tells of that branch's work, which the run's base lacks. */
async function uncommittedLog({ git, root }: Repository, log: string): Promise<Buffer> {
  const none = Buffer.alloc(0);
  const copy = await readFile(path.join(root, log)).catch(() => none);
  const head = copy.length === 0 ? null : await resolveCommit(git, "HEAD");
  return head !== null && (await entriesAt(git, head, [log])).has(log) ? none : copy;
}

export async function withFiles(
  git: Git,
  tree: string,
  files: ReadonlyMap<string, Uint8Array>,
): Promise<string> {
  const before = await entriesAt(git, tree, [...files.keys()]);
  const edits = await Promise.all(
    [...files].map(async ([file, bytes]): Promise<[string, TreeEntry]> => {
      const content = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
      const old = before.get(file);
      // As in `git add`, a file that was committed with CRLF is not converted behind the user's back.
      const keepsBytes = old && content.includes("\r\n") && (await isStoredAsIs(git, tree, file));
      const id = await writeBlob(git, content, keepsBytes ? undefined : file);
      remember(`${git.cwd}/${file} ${id}`, content);
      return [file, { mode: await modeOf(path.join(git.cwd, file), old), id }];
    }),
  );
  return editTree(git, tree, new Map(edits));
}

/** Keeps only a few: a long run's plan and log are large, and starting a process costs more as Pawl's memory grows. */
function remember(key: string, content: Buffer): void {
  lastWritten.set(key, content);
  let bytes = 0;
  for (const [age, [name, { length }]] of [...lastWritten].reverse().entries()) {
    bytes += length;
    if (age >= 16 || (age >= 2 && bytes > 2 ** 21)) lastWritten.delete(name);
  }
}

async function isStoredAsIs(git: Git, tree: string, file: string): Promise<boolean> {
  const stored = await readFileAt(git, tree, file);
  if (!stored?.includes("\r\n")) return false;
  // An encrypted file may hold those two bytes by chance.
  return (await readAsCheckedOut(git, tree, file))?.equals(stored) ?? false;
}

async function modeOf(usersCopy: string, old: TreeEntry | undefined): Promise<string> {
  const executable = old
    ? old.mode === "100755"
    : ((await stat(usersCopy).catch(() => null))?.mode ?? 0) & 0o100;
  return executable ? "100755" : "100644";
}

/** The paths that no change may hold. Spec files in JSON are part of the plan, and a ticked step in one is no work. */
export function notWork({
  bookkeeping,
  inputs,
}: {
  bookkeeping: Bookkeeping;
  inputs: { files: Inputs };
}): string[] {
  const specs = inputs.files.attached.specs.flatMap(({ file }) =>
    file?.endsWith(".json") ? file : [],
  );
  return [...bookkeeping.paths, ...specs];
}
