import { readdir, readFile, realpath, stat } from "node:fs/promises";
import { posix, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { escapePattern } from "../escape-pattern.ts";
import { parsePackageJson, type Package } from "../package-json.ts";

/** The folder that a command runs in. Its methods never throw, whatever the files are. */
export interface Worktree {
  /** Makes the absolute paths in a text relative to the root. */
  shorten(text: string): string;
  read(path: string): Promise<string | null>;
  list(folder: string): Promise<string[]>;
  rootPackage: Package | null;
  /** The root's package and those a few folders below it. */
  packages(): Promise<Package[]>;
}

const MAX_FILE_BYTES = 1024 * 1024;
const MAX_DEPTH = 4;
const MAX_FOLDERS = 2000;

export async function openWorktree(cwd: string): Promise<Worktree> {
  const root = resolve(cwd);
  let packages: Promise<Package[]> | undefined;
  return {
    // Tools print either path, depending on whether they resolve links.
    shorten: pathShortener([root, await realpath(root).catch(() => root)]),
    read: (path) => readSmallFile(resolve(root, path), MAX_FILE_BYTES),
    list: (folder) => readdir(resolve(root, folder)).catch(() => []),
    rootPackage: await readPackage(root, "."),
    packages: () => (packages ??= findPackages(root)),
  };
}

/** Null unless it is a regular file within the size. Reading a pipe would never end. */
export async function readSmallFile(path: string, maxBytes: number): Promise<string | null> {
  const stats = await stat(path).catch(() => null);
  if (stats === null || !stats.isFile() || stats.size > maxBytes) return null;
  return readFile(path, "utf8").catch(() => null);
}

async function findPackages(root: string): Promise<Package[]> {
  const packages: Package[] = [];
  const folders = ["."];
  for (const folder of folders) {
    const found = await readPackage(root, folder);
    if (found !== null) packages.push(found);
    if (folder.split("/").length >= MAX_DEPTH) continue;
    const entries = await readdir(resolve(root, folder), { withFileTypes: true }).catch(() => []);
    for (const entry of entries) {
      const isWanted = entry.isDirectory() && !/^(?:\.|node_modules$)/.test(entry.name);
      if (isWanted && folders.length < MAX_FOLDERS) folders.push(posix.join(folder, entry.name));
    }
  }
  return packages;
}

async function readPackage(root: string, folder: string): Promise<Package | null> {
  const text = await readSmallFile(resolve(root, folder, "package.json"), MAX_FILE_BYTES);
  const manifest = parsePackageJson(text);
  return manifest && { ...manifest, folder };
}

/** Makes the paths under a root relative, since the next attempt may get another worktree. */
function pathShortener(roots: string[]): (line: string) => string {
  const spellings = roots
    .filter((root) => root !== "/")
    .flatMap((root) => [pathToFileURL(root).href, root])
    .sort((a, b) => b.length - a.length)
    .map(escapePattern);
  if (spellings.length === 0) return (line) => line;
  const pattern = new RegExp(`(?<![\\w.])(?:${spellings.join("|")})(/|(?![\\w-]))`, "g");
  return (line) => line.replace(pattern, (_, slash) => (slash === "/" ? "" : "."));
}
