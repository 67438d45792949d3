import { posix } from "node:path";
import type { ProjectFiles } from "@pawl/engine/ports";

/** A folder whose names are known. A read may start a git process, so a missing file is never read. */
export interface Folder {
  /** Relative to the root, which is `""`. */
  path: string;
  /** The folders that it was opened from, the nearest first. */
  above: Folder[];
  names: string[];
  has(...names: string[]): boolean;
  /** Empty if there is no such file. */
  read(name: string): Promise<string>;
  open(name: string): Promise<Folder>;
}

export async function openFolder(
  files: ProjectFiles,
  path: string,
  above: Folder[] = [],
): Promise<Folder> {
  const names = (await files.list(path)).toSorted();
  const folder: Folder = {
    path,
    above,
    names,
    has: (...wanted) => wanted.some((name) => names.includes(name)),
    read: async (name) =>
      names.includes(name) ? ((await files.read(posix.join(path, name))) ?? "") : "",
    open: (name) => openFolder(files, posix.join(path, name), [folder, ...above]),
  };
  return folder;
}

/** The files of one folder, as if it were the root. */
export function filesBelow(files: ProjectFiles, folder: string): ProjectFiles {
  if (folder === "") return files;
  return {
    list: (name) => files.list(posix.join(folder, name)),
    read: (name) => files.read(posix.join(folder, name)),
  };
}

/** A listing does not tell files from folders. `App.Tests` may be a folder, and `app.ts` is taken for a file. */
const FILE_NAME = /\.[a-z\d]+$/;

/** The folder and those below it, the shallowest first. The limits keep a huge repository cheap. */
export async function* foldersFrom(
  start: Folder,
  limits: { depth: number; count: number; enters: (name: string) => boolean },
): AsyncGenerator<Folder> {
  const queue = [start];
  yield start;
  for (const folder of queue) {
    if (folder.above.length - start.above.length >= limits.depth) return;
    for (const name of folder.names.filter((one) => !FILE_NAME.test(one) && limits.enters(one))) {
      if (queue.length >= limits.count) return;
      const below = await folder.open(name);
      if (below.names.length === 0) continue;
      queue.push(below);
      yield below;
    }
  }
}
