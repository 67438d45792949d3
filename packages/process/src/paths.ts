import path from "node:path";
import isPathInside from "is-path-inside";

/** Whether the file is the folder or lies in it. Links are not followed. */
export function isWithin(file: string, folder: string): boolean {
  return path.relative(folder, file) === "" || isPathInside(file, folder);
}

/** The absolute entries of a list such as PATH. A relative one could hold an agent's own programs. */
export function absoluteFolders(list = ""): string[] {
  return list.split(path.delimiter).filter((folder) => path.isAbsolute(folder));
}
