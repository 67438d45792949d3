import { existsSync } from "node:fs";
import { appendFile, copyFile, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { configText, type Setting } from "../config.ts";
import { mendTrackedFolders } from "../folders.ts";
import { copyIndex, isGitlink, readIndex, type IndexEntry } from "../index-file.ts";
import { assertLfsWorks } from "../lfs.ts";
import { readRefs, tagsAndOrigin, writeRefs } from "../ref-list.ts";
import { withoutPush } from "../worktree-config.ts";
import { readDeclarations } from "./declared.ts";
import { findSource, inGitDir } from "./sources.ts";
import { initRepository, openSubmodule, type Parent, type Submodule } from "./submodule.ts";

/**
 * Makes each submodule's tracked files exactly its commit's, and gives them all, nested ones too.
 * Not `git submodule update`, which clones over the network.
 */
export async function populate(
  parent: Parent | Submodule,
  entries: IndexEntry[],
): Promise<Submodule[]> {
  const pointers = entries.filter(isGitlink);
  if (pointers.length === 0) return [];
  const declarations = await readDeclarations(
    parent.git,
    parent.url,
    "commit" in parent ? parent.commit : undefined,
  );
  const all: Submodule[] = [];
  for (const pointer of pointers) {
    const submodule = await openSubmodule(parent, pointer, declarations.get(pointer.path));
    await rm(path.join(submodule.git.cwd, ".git"), { recursive: true, force: true });
    all.push(submodule);
    if (submodule.wanted) all.push(...(await populate(submodule, await checkOut(submodule))));
    else await rm(path.join(submodule.store, "index"), { force: true });
  }
  return all;
}

async function checkOut(submodule: Submodule): Promise<IndexEntry[]> {
  const { git, commit, store, url } = submodule;
  const source = await findSource(submodule);
  await assertLfsWorks(git, commit);
  mendTrackedFolders(git.cwd, await readIndex(git), { submodulesToo: true });
  await writeFile(path.join(store, "HEAD"), `${commit}\n`);
  // LFS asks the remote for content that the user's clone lacks.
  await git.run(["-c", `remote.origin.url=${url}`, "read-tree", "--reset", "-u", commit]);
  await makeRepository(submodule, source);
  return readIndex(git);
}

/** Makes the submodule's `.git` for agents and rungs. It is new each time, and borrows its objects. */
async function makeRepository(submodule: Submodule, source: string): Promise<void> {
  const { git, commit, store, url } = submodule;
  const gitDir = path.join(git.cwd, ".git");
  await initRepository(git, commit);
  await writeFile(path.join(gitDir, "objects/info/alternates"), `${source}/objects\n`);
  await writeFile(path.join(gitDir, "HEAD"), `${commit}\n`);
  await copyIndex(path.join(store, "index"), path.join(gitDir, "index"));
  const shallow = path.join(source, "shallow");
  if (existsSync(shallow)) await copyFile(shallow, path.join(gitDir, "shallow"));
  const origin: Setting[] = [
    ["remote.origin.url", url],
    ["remote.origin.fetch", "+refs/heads/*:refs/remotes/origin/*"],
  ];
  await appendFile(
    path.join(gitDir, "config"),
    configText([...origin, ...withoutPush(["origin"])]),
  );
  await writeRefs(gitDir, await readRefs(inGitDir(submodule, source), tagsAndOrigin));
}
