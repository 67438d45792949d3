import { readdir } from "node:fs/promises";
import { basename, extname, posix, resolve } from "node:path";
import type { LocatedReading } from "./locate.ts";

const MAX_FOLDERS = 5000;
const SKIPPED = /^(?:\.|(?:node_modules|vendor|target|build|dist|obj|__pycache__)$)/;
const SOURCE = /\.(?:[cm]?[jt]sx?|java|kt|groovy|scala|cs|fs|vb|rb|php|py|c|cc|cpp|sh|bats|t)$/;

/** The file for the first of the stems that fits just one. A stem is the end of a path, less the extension. */
export type FileFinder = (stems: string[]) => Promise<string | null>;

/** Some runners name a test's class or module, and never its file. */
export function fileFinder(root: string): FileFinder {
  let byName: Promise<Map<string, string[]>> | undefined;
  return async (stems) => {
    const files = await (byName ??= listSources(root));
    for (const stem of stems) {
      const fitting = (files.get(basename(stem)) ?? []).filter((file) =>
        `/${file}`.endsWith(`/${stem}${extname(file)}`),
      );
      if (fitting.length === 1) return fitting[0] ?? null;
    }
    return null;
  };
}

async function listSources(root: string): Promise<Map<string, string[]>> {
  const byName = new Map<string, string[]>();
  const folders = ["."];
  for (const folder of folders) {
    const entries = await readdir(resolve(root, folder), { withFileTypes: true }).catch(() => []);
    for (const entry of entries) {
      const path = posix.join(folder, entry.name);
      if (entry.isFile() && SOURCE.test(path)) {
        const name = basename(path, extname(path));
        byName.set(name, [...(byName.get(name) ?? []), path]);
      } else if (entry.isDirectory() && !SKIPPED.test(entry.name) && folders.length < MAX_FOLDERS)
        folders.push(path);
    }
  }
  return byName;
}

/** Gives each problem that has stems, and no file, the file that they stand for. */
export async function withFoundFiles(
  reading: LocatedReading,
  find: FileFinder,
): Promise<LocatedReading> {
  const problems = reading.problems.map(async (problem) =>
    problem.file === null && problem.stems
      ? { ...problem, file: await find(problem.stems) }
      : problem,
  );
  return { ...reading, problems: await Promise.all(problems) };
}
