import { posix } from "node:path";
import type { ProjectFiles } from "@pawl/engine";
import picomatch from "picomatch";
import { parse } from "yaml";
import { z } from "zod";
import { type PackageJson, readPackageJson, type Scripts } from "./package-json.ts";

export interface Workspaces {
  declared: boolean;
  /** Each member's scripts. They are read on first use, since a monorepo may have hundreds. */
  scripts(): Promise<Scripts[]>;
  members(): Promise<Member[]>;
}

export interface Member {
  folder: string;
  scripts: Scripts;
}

const pnpmWorkspace = z.object({ packages: z.array(z.string()) });

export async function findWorkspaces(files: ProjectFiles, root: PackageJson): Promise<Workspaces> {
  const globs = [...root.workspaces, ...pnpmGlobs(await files.read("pnpm-workspace.yaml"))];
  let known: Promise<Member[]> | undefined;
  const members = (): Promise<Member[]> => (known ??= readMembers(files, globs));
  const scripts = async (): Promise<Scripts[]> => (await members()).map((one) => one.scripts);
  return { declared: globs.length > 0, members, scripts };
}

function pnpmGlobs(text: string | null): string[] {
  try {
    return pnpmWorkspace.parse(parse(text ?? "", { logLevel: "error" })).packages;
  } catch {
    return [];
  }
}

async function readMembers(files: ProjectFiles, globs: string[]): Promise<Member[]> {
  const excluded = globs.filter((glob) => /^!./.test(glob)).map((glob) => glob.slice(1));
  const members: Member[] = [];
  for (const glob of globs.filter((one) => !/^[!/]|\.\./.test(one))) {
    const segments = glob.split("/").filter((segment) => segment !== "" && segment !== ".");
    for (const folder of await expand(files, "", segments)) {
      if (folder === "" || picomatch.isMatch(folder, excluded)) continue;
      const member = await readPackageJson(files, folder);
      if (member !== null) members.push({ folder, scripts: member.scripts });
    }
  }
  return members;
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
