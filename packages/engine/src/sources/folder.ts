import { readdir, readFile, stat } from "node:fs/promises";
import path from "node:path";
import { entriesAt, folderAt, readAsCheckedOut, type Git } from "@pawl/git";
import { isContextFolder, packFolder, roleOf, type Folder } from "@pawl/plan";
import { isForSecrets } from "./attachments.ts";

const mostFiles = 50_000;
const mostBytes = 20 * 1024 * 1024;
const nothing = new Uint8Array();

/** A folder of tasks as one plan's bytes. A link is listed but not followed, since it may lead anywhere. */
export async function readPlanFolder(folder: string): Promise<Buffer> {
  const files: Folder = new Map();
  const folders = [""];
  let bytes = 0;
  for (const inner of folders) {
    for (const entry of await readdir(path.join(folder, inner), { withFileTypes: true })) {
      const name = path.posix.join(inner, entry.name);
      const file = path.join(folder, name);
      if (entry.isDirectory()) {
        if (!isContextFolder(entry.name)) folders.push(name);
      } else if (roleOf(name) !== "ignored") {
        const isRead = entry.isFile() && holdsText(name);
        bytes += isRead ? (await stat(file)).size : 0;
        if (bytes > mostBytes || files.size >= mostFiles)
          throw new Error("it holds over 20 MB or 50,000 files");
        files.set(name, isRead ? await readFile(file) : nothing);
      }
    }
  }
  return packFolder(files);
}

/** A plan's bytes as a checkout of the commit would give them, be it a file or a folder. */
export async function readPlanAt(git: Git, commit: string, plan: string): Promise<Buffer | null> {
  const file = await readAsCheckedOut(git, commit, plan);
  if (file !== null) return file;
  const files: Folder = new Map();
  for (const [name, { mode }] of await entriesUnder(git, commit, plan)) {
    if (roleOf(name) === "ignored") continue;
    const isRead = mode.startsWith("100") && holdsText(name);
    files.set(
      name,
      (isRead && (await readAsCheckedOut(git, commit, `${plan}/${name}`))) || nothing,
    );
  }
  return files.size === 0 ? null : packFolder(files);
}

/** The files of a folder that may be tasks, by their paths inside it. */
export async function taskFilesAt(git: Git, tree: string, folder: string): Promise<string[]> {
  return [...(await entriesUnder(git, tree, folder)).keys()].filter(mayBeTask);
}

export function mayBeTask(name: string): boolean {
  return roleOf(name) === "candidate";
}

async function entriesUnder(git: Git, tree: string, folder: string): ReturnType<typeof entriesAt> {
  const inner = await folderAt(git, tree, folder);
  return inner === null ? new Map() : entriesAt(git, inner);
}

function holdsText(name: string): boolean {
  return roleOf(name) !== "stray" && !isForSecrets(name);
}
