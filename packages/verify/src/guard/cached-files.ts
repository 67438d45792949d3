import type { ProjectFiles } from "@pawl/engine";

const READS_AT_ONCE = 8;

/** A read may cost a process, so each is made once, and only a few at a time. */
export function cachedFiles(files: ProjectFiles): ProjectFiles {
  const lanes: Promise<unknown>[] = [];
  let turn = 0;

  function cached<Value>(load: (path: string) => Promise<Value>): (path: string) => Promise<Value> {
    const known = new Map<string, Promise<Value>>();
    return (path) => {
      const earlier = known.get(path);
      if (earlier !== undefined) return earlier;
      const lane = turn++ % READS_AT_ONCE;
      const value = (lanes[lane] ?? Promise.resolve()).then(() => load(path));
      lanes[lane] = value;
      known.set(path, value);
      return value;
    };
  }

  return { list: cached((folder) => files.list(folder)), read: cached((path) => files.read(path)) };
}
