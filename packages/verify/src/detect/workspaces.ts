import { posix } from "node:path";
import type { ProjectFiles } from "@pawl/engine/ports";
import pLimit from "p-limit";
import picomatch from "picomatch";
import { parse } from "yaml";
import { z } from "zod";
import { readPackageJson, type Package, type PackageJson } from "../package-json.ts";
import { openFolder, type Folder } from "./folder.ts";

export interface Workspaces {
  declared: boolean;
  members: Package[];
}

const pnpmWorkspace = z.object({ packages: z.array(z.string()) });

/** A monorepo may have hundreds of members, and each read may start a process. */
const READS_AT_ONCE = 8;

export async function findWorkspaces(
  files: ProjectFiles,
  folder: Folder,
  root: PackageJson,
): Promise<Workspaces> {
  const globs = [...root.workspaces, ...pnpmGlobs(await folder.read("pnpm-workspace.yaml"))];
  const listed: ProjectFiles = {
    list: async (path) => (path === "" ? folder.names : files.list(path)),
    read: (path) => files.read(path),
  };
  return {
    declared: globs.length > 0,
    members: await readMembers(files, await memberFolders(listed, globs)),
  };
}

/** The root's package, and then the members of its workspace. Empty if the root has none. */
export async function findPackages(files: ProjectFiles): Promise<Package[]> {
  const root = await readPackageJson(files, "");
  if (root === null) return [];
  const { members } = await findWorkspaces(files, await openFolder(files, ""), root);
  return [{ ...root, folder: "." }, ...members];
}

function pnpmGlobs(text: string): string[] {
  try {
    return pnpmWorkspace.parse(parse(text, { logLevel: "error" })).packages;
  } catch {
    return [];
  }
}

async function readMembers(files: ProjectFiles, folders: string[]): Promise<Package[]> {
  const members = await pLimit(READS_AT_ONCE).map(folders, async (folder) => {
    const manifest = await readPackageJson(files, folder);
    return manifest && { ...manifest, folder };
  });
  return members.filter((member) => member !== null);
}

async function memberFolders(files: ProjectFiles, globs: string[]): Promise<string[]> {
  const excluded = globs.filter((glob) => /^!./.test(glob)).map((glob) => glob.slice(1));
  const folders: string[] = [];
  for (const glob of globs.filter((one) => !/^[!/]|\.\./.test(one))) {
    const segments = glob.split("/").filter((segment) => segment !== "" && segment !== ".");
    folders.push(...(await expand(files, "", segments)));
  }
  return [...new Set(folders)].filter((one) => one !== "" && !picomatch.isMatch(one, excluded));
}

async function expand(files: ProjectFiles, folder: string, segments: string[]): Promise<string[]> {
  const [segment, ...rest] = segments;
  if (segment === undefined) return [folder];
  const names = await files.list(folder);
  const isDeep = segment === "**";
  // Stopping at the first package saves walking through all of its sources.
  if (isDeep && folder !== "" && names.includes("package.json")) return [folder];
  const found: string[] = [];
  for (const name of names.filter(
    (one) => one !== "node_modules" && picomatch.isMatch(one, segment),
  )) {
    found.push(...(await expand(files, posix.join(folder, name), isDeep ? segments : rest)));
  }
  return found;
}
