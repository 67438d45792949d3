import { randomBytes } from "node:crypto";
import * as fs from "node:fs";
import { readdir, rm, stat } from "node:fs/promises";
import { hostname } from "node:os";
import path from "node:path";
import { compareTrees } from "./changes.ts";
import { GitError, type Git } from "./git.ts";
import { isGitlink } from "./index-file.ts";
import { findObject, readObject } from "./objects.ts";
import type { Repository } from "./repository.ts";
import { syncObjects } from "./sync.ts";
import { emptyTree } from "./trees.ts";

// `git gc --prune=now` deletes each object that had no ref when it began. So what Pawl writes is a
// draft, in a folder of its own, until a ref is to name it.

/** The same repository, with a git that writes its objects to that folder. */
export function withDrafts(repository: Repository, folder: string): Repository {
  fs.mkdirSync(folder, { recursive: true });
  const drafts = { folder, objects: path.join(repository.commonDir, "objects") };
  return { ...repository, git: repository.git.withDrafts(drafts) };
}

/** Git left an object out of the drafts because the repository had it, and has collected it since. */
export class CollectedObject extends GitError {}

/**
 * Puts a commit or a blob in the repository and on disk, and has `makeRef` name it. That may be
 * called a second time, if it has thrown.
 */
export async function publish(
  { git, commonDir }: Repository,
  id: string,
  makeRef: () => Promise<void>,
): Promise<void> {
  const objects = path.join(commonDir, "objects");
  const folder = git.drafts?.folder ?? objects;
  const isDraft = (object: string): boolean => fs.existsSync(looseFile(folder, object));
  const added = isDraft(id) ? await addedBy(git, id, isDraft) : [];
  const drafts = folder === objects ? [] : added.filter(isDraft);
  for (const object of added.filter((each) => !isDraft(each)))
    if ((await findObject(git, object)) === null)
      throw new CollectedObject(["gc"], `it has removed ${object}, which ${id} needs`);

  // The gc is checked first, since an object that exists after it has ended will stay.
  const isSafe = (): boolean =>
    drafts.length === 0 ||
    (!isCollecting(commonDir) && drafts.every((each) => fs.existsSync(looseFile(objects, each))));
  if (!isCollecting(commonDir)) for (const draft of drafts) copyLoose(folder, objects, draft);
  await syncObjects(
    objects,
    added.map((object) => looseFile(objects, object)),
  );

  let isNamed = false;
  try {
    if (isSafe()) isNamed = await makeRef().then(() => true);
  } catch (error) {
    if (isSafe()) throw error;
  }
  if (!isNamed || !isSafe()) {
    const keep = await writeKeptPack(git, drafts);
    try {
      if (!isNamed) await makeRef();
    } finally {
      await rm(keep, { force: true });
    }
  }
  for (const draft of drafts) fs.rmSync(looseFile(folder, draft), { force: true });
}

/** Removes the drafts that were written before that time, such as candidates that never landed. */
export function removeDrafts(folder: string, before: number): Promise<void> {
  return removeFiles(folder, (_, { mtimeMs }) => mtimeMs < before);
}

/** Drafts are not synced, so a power cut may leave one empty. Git would fail on it, and never write it anew. */
export async function removeEmptyDrafts({ drafts }: Git): Promise<void> {
  if (drafts === null) return;
  await removeFiles(drafts.folder, (name, { size }) => size === 0 && /^[0-9a-f/]+$/.test(name));
}

async function removeFiles(
  folder: string,
  isUnwanted: (name: string, stats: fs.Stats) => boolean,
): Promise<void> {
  for (const name of await readdir(folder, { recursive: true }).catch(() => [])) {
    const file = path.join(folder, name);
    const stats = await stat(file).catch(() => null);
    if (stats?.isFile() && isUnwanted(name, stats)) await rm(file, { force: true });
  }
}

/** The object, and for a commit all that its parents lack, with the parents that are drafts too. */
async function addedBy(git: Git, id: string, isDraft: (id: string) => boolean): Promise<string[]> {
  const header = /^tree \w+\n((?:parent \w+\n)*)/.exec((await readObject(git, id)).toString());
  if (header === null) return [id];
  const parents = header[1]?.match(/[0-9a-f]{40,}/g) ?? [];
  let own: string[] | undefined;
  for (const parent of parents.length > 0 ? parents : [await emptyTree(git)]) {
    const { files, trees } = await compareTrees(git, parent, id);
    const blobs = files.flatMap(({ after }) => (after && !isGitlink(after) ? after.id : []));
    const differing = new Set([...blobs, ...trees]);
    own = own?.filter((object) => differing.has(object)) ?? [...differing];
  }
  // A first commit may have the empty tree, which differs from nothing.
  const tree = header[0].slice("tree ".length, "tree ".length + id.length);
  const earlier = await Promise.all(parents.filter(isDraft).map((p) => addedBy(git, p, isDraft)));
  return [...new Set([...earlier.flat(), ...(own ?? []), tree, id])];
}

function copyLoose(from: string, objects: string, id: string): void {
  const file = looseFile(objects, id);
  const folder = path.dirname(file);
  // Git's gc removes a file with this prefix if a crash leaves it behind.
  const partial = path.join(folder, `tmp_obj_${randomBytes(6).toString("hex")}`);
  try {
    // A repository may be shared by a group.
    if (fs.mkdirSync(folder, { recursive: true })) fs.chmodSync(folder, fs.statSync(objects).mode);
    fs.copyFileSync(looseFile(from, id), partial);
    fs.renameSync(partial, file);
  } catch (error) {
    // A gc removed the file, or another task published the same object. `publish` checks afterwards.
    if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw error;
  }
}

/** Writes a pack with a `.keep` file, as `git fetch` does, so gc spares it. Returns that file. */
async function writeKeptPack(git: Git, ids: readonly string[]): Promise<string> {
  const input = `${ids.join("\n")}\n`;
  const { stdout: pack } = await git.run(["pack-objects", "--quiet", "--stdout"], { input });
  const folder = git.drafts?.folder ?? "";
  const index = ["index-pack", "--stdin", "--keep=pawl"];
  // The pack is built among the drafts, since a gc deletes temporary files in the repository.
  const scratch = fs.mkdtempSync(path.join(folder, "tmp_pack_"));
  try {
    const file = path.join(scratch, "draft.pack");
    const name = (await git.text([...index, file], { input: pack })).split("\t")[1];
    const target = path.join(git.drafts?.objects ?? "", "pack", `pack-${name}`);
    fs.mkdirSync(path.dirname(target), { recursive: true });
    // Git takes a pack to be there once its index is.
    for (const kind of ["keep", "pack", "idx"]) {
      const partial = `${target}.${kind}-${path.basename(scratch)}`;
      fs.copyFileSync(path.join(scratch, `draft.${kind}`), partial);
      await syncObjects(path.dirname(target), [partial]);
      fs.renameSync(partial, `${target}.${kind}`);
    }
    await syncObjects(path.dirname(target), []);
    return `${target}.keep`;
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true });
  }
}

/** After this long, git itself takes a gc to have died. */
const longestGcMs = 12 * 60 * 60_000;

function isCollecting(commonDir: string): boolean {
  const file = path.join(commonDir, "gc.pid");
  try {
    const [pid, host] = fs.readFileSync(file, "utf8").trim().split(" ");
    if (host === hostname()) process.kill(Number(pid), 0);
    return Date.now() - fs.statSync(file).mtimeMs < longestGcMs;
  } catch (error) {
    return !["ENOENT", "ESRCH"].includes((error as NodeJS.ErrnoException).code ?? "");
  }
}

function looseFile(objects: string, id: string): string {
  return path.join(objects, id.slice(0, 2), id.slice(2));
}
