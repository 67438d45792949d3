import { posix } from "node:path";
import type { ProjectFiles } from "@pawl/engine/ports";

/** A folder whose names are known. A read may start a git process, so a missing file is never read. */
export interface Folder {
  names: string[];
  has(...names: string[]): boolean;
  /** Empty if there is no such file. */
  read(name: string): Promise<string>;
  open(name: string): Promise<Folder>;
}

export async function openFolder(files: ProjectFiles, path: string): Promise<Folder> {
  const names = await files.list(path);
  return {
    names,
    has: (...wanted) => wanted.some((name) => names.includes(name)),
    read: async (name) =>
      names.includes(name) ? ((await files.read(posix.join(path, name))) ?? "") : "",
    open: (name) => openFolder(files, posix.join(path, name)),
  };
}
