import path from "node:path";

/** Whether the file is the folder or lies in it. Links are not followed. */
export function isWithin(file: string, folder: string): boolean {
  const [inner, outer] = [path.resolve(file), path.resolve(folder)];
  return inner === outer || inner.startsWith(outer === path.sep ? outer : outer + path.sep);
}

/** The absolute entries of a list such as PATH. A relative one could hold an agent's own programs. */
export function absoluteFolders(list = ""): string[] {
  return list.split(path.delimiter).filter((folder) => path.isAbsolute(folder));
}
