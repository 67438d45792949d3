import { existsSync } from "node:fs";
import { copyFile, mkdir, mkdtemp, readdir, rename, rm } from "node:fs/promises";
import path from "node:path";
import { execa } from "execa";

const cache = path.resolve(import.meta.dirname, "../../../.cache/live");

/** The folder that holds the real `git-lfs`: one on PATH, or else one that is installed, once. */
export async function installGitLfs(): Promise<string> {
  const folder = path.join(cache, `git-lfs-${process.platform}-${process.arch}`);
  const found = folderWith("git-lfs", folder);
  if (found) return found;

  // Only a whole program gets the final name, so an interrupted install is never reused.
  await mkdir(folder, { recursive: true });
  const staging = await mkdtemp(`${folder}.partial-`);
  try {
    const program = await (folderWith("micromamba") ? fromCondaForge : fromDebian)(staging);
    await copyFile(program, path.join(staging, "git-lfs"));
    await rename(path.join(staging, "git-lfs"), path.join(folder, "git-lfs"));
  } finally {
    await rm(staging, { recursive: true, force: true });
  }
  return folder;
}

function folderWith(program: string, ...more: string[]): string | undefined {
  const folders = [...(process.env.PATH ?? "").split(path.delimiter), ...more];
  return folders.find((folder) => existsSync(path.join(folder, program)));
}

async function fromCondaForge(cwd: string): Promise<string> {
  const prefix = path.join(cwd, "prefix");
  await execa("micromamba", ["create", "-y", "-p", prefix, "-c", "conda-forge", "git-lfs"]);
  return path.join(prefix, "bin/git-lfs");
}

async function fromDebian(cwd: string): Promise<string> {
  await execa("apt-get", ["download", "git-lfs"], { cwd });
  await execa("dpkg", ["-x", ...(await readdir(cwd)), "root"], { cwd });
  return path.join(cwd, "root/usr/bin/git-lfs");
}
