import { existsSync, readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import path from "node:path";
import { editedFiles } from "../edited.ts";
import { isRealFolder, mendTrackedFolders } from "../folders.ts";
import { isGitlink, readIndex, type IndexEntry } from "../index-file.ts";
import { resolve } from "../refs.ts";
import { readDeclarations } from "./declared.ts";
import { isPublished } from "./sources.ts";
import { borrowing, gitDirIn, openSubmodule, type Parent, type Submodule } from "./submodule.ts";

/** What an agent has done to the submodules. */
export interface Inspection {
  /** Those that are still there, nested ones too. */
  submodules: Submodule[];
  /** The commit that each top-level submodule is to point at. */
  pointers: IndexEntry[];
  /** Those that have become plain folders of the project. */
  dissolved: IndexEntry[];
  /** Edited files, and submodules that are at a commit which cannot land. */
  stranded: string[];
}

export async function inspect(top: Parent, entries: IndexEntry[]): Promise<Inspection> {
  const inspection: Inspection = { submodules: [], pointers: [], dissolved: [], stranded: [] };
  const declarations = await readDeclarations(top.git, top.url);
  const before = new Map(entries.filter(isGitlink).map((entry) => [entry.path, entry]));

  for (const folder of new Set([...before.keys(), ...declarations.keys()])) {
    if (!isRealFolder(top.git.cwd, folder)) continue;
    const old = before.get(folder);
    const declaration = declarations.get(folder);
    const head = await headIn(top, folder);
    if (old && !declaration && head === null && hasFiles(top, folder)) {
      inspection.dissolved.push(old);
      continue;
    }
    const id = old?.id ?? head;
    if (id === null) continue;

    const submodule = await openSubmodule(top, { path: folder, id }, declaration);
    const moved = head !== null && head !== old?.id;
    const lands = moved && (await isPublished(submodule, head));
    if (moved && !lands) inspection.stranded.push(folder);
    if (!old && !lands) continue;
    inspection.pointers.push({ mode: "160000", id: lands ? head : id, path: folder });
    await inspectFiles({ ...submodule, commit: lands ? head : id }, inspection);
  }
  return inspection;
}

/** The edited files of a submodule, from the top of the worktree. */
export async function editedIn({ git, store, path: folder }: Submodule): Promise<string[]> {
  const files = await editedFiles(git, path.join(store, "originals"));
  return files.map((file) => path.join(folder, file.toString()));
}

async function inspectFiles(found: Submodule, inspection: Inspection): Promise<void> {
  const own = gitDirIn(found.git.cwd);
  const git = found.git.at(found.git.cwd, borrowing([...found.clones, ...own]));
  const submodule = { ...found, git };
  inspection.submodules.push(submodule);
  const wasFilled = own.length > 0 || existsSync(path.join(submodule.store, "index"));
  if (!wasFilled || !hasFiles(submodule, "")) return;

  await git.run(["read-tree", "--reset", submodule.commit]);
  const entries = await readIndex(git);
  mendTrackedFolders(git.cwd, entries);
  const nested = entries.filter((entry) => isGitlink(entry) && isRealFolder(git.cwd, entry.path));
  const folders = new Set(nested.map((entry) => path.join(submodule.path, entry.path)));
  inspection.stranded.push(...(await editedIn(submodule)).filter((file) => !folders.has(file)));

  const declarations = await readDeclarations(git, submodule.url);
  for (const pointer of nested) {
    const inner = await openSubmodule(submodule, pointer, declarations.get(pointer.path));
    const head = (await headIn(submodule, pointer.path)) ?? pointer.id;
    // Moving a submodule leaves those inside it where Pawl had put them, which is no edit.
    const checkedOut = (await readFile(path.join(inner.store, "HEAD"), "utf8")).trim();
    if (head !== pointer.id && head !== checkedOut) inspection.stranded.push(inner.path);
    await inspectFiles({ ...inner, commit: head === checkedOut ? head : pointer.id }, inspection);
  }
}

async function headIn({ git }: Parent, folder: string): Promise<string | null> {
  const dir = path.join(git.cwd, folder);
  const [gitDir] = gitDirIn(dir);
  if (gitDir === undefined) return null;
  // The agent wrote this repository's configuration. Asked about an object that it lacks, git would
  // fetch it with whatever program that names, so only the ref is read and no protocol is allowed.
  const env = { GIT_DIR: gitDir, GIT_WORK_TREE: dir, GIT_ALLOW_PROTOCOL: "none" };
  return resolve(git.at(dir, env), "HEAD");
}

function hasFiles({ git }: Parent, folder: string): boolean {
  return readdirSync(path.join(git.cwd, folder)).length > 0;
}
