import { readdir, readFile } from "node:fs/promises";
import path from "node:path";
import type { ProjectFiles } from "@pawl/engine/ports";

/** The checkout as it is, with what has not been committed. */
export function filesIn(root: string): ProjectFiles {
  return {
    list: (folder) => readdir(path.join(root, folder)).catch(() => []),
    read: (file) => readFile(path.join(root, file), "utf8").catch(() => null),
  };
}
