import type { ProjectFiles } from "@pawl/engine";
import pLimit from "p-limit";

const READS_AT_ONCE = 8;

/** A read may cost a process, so each is made once, and only a few at a time. */
export function cachedFiles(files: ProjectFiles): ProjectFiles {
  const limit = pLimit(READS_AT_ONCE);

  function cached<Value>(load: (path: string) => Promise<Value>): (path: string) => Promise<Value> {
    const known = new Map<string, Promise<Value>>();
    return (path) => {
      const value = known.get(path) ?? limit(load, path);
      known.set(path, value);
      return value;
    };
  }

  return { list: cached((folder) => files.list(folder)), read: cached((path) => files.read(path)) };
}
