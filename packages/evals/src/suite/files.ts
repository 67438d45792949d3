import { createHash } from "node:crypto";
import { lstat, mkdtemp, readFile, readlink, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import type { Git } from "@pawl/git";

/** A folder's files that its own `.gitignore`s let through, whether or not it is a repository. */
export async function listFiles(git: Git, folder: string): Promise<string[]> {
  const empty = await mkdtemp(path.join(tmpdir(), "pawl-eval-"));
  const list = async (root: string): Promise<string[]> => {
    const names = await git
      .at(root, { GIT_DIR: empty, GIT_WORK_TREE: root })
      .records(["ls-files", "-zo", "--exclude-per-directory=.gitignore", "-x", "node_modules"]);
    // Git names a repository inside the folder, and not its files.
    const expand = async (name: string): Promise<string[]> =>
      name.endsWith("/") ? (await list(path.join(root, name))).map((file) => name + file) : [name];
    return (await Promise.all(names.map(expand))).flat();
  };
  try {
    await git.at(empty).run(["init", "--quiet", "--bare"]);
    return await list(folder);
  } finally {
    await rm(empty, { recursive: true, force: true });
  }
}

export async function digestFiles(folder: string, names: readonly string[]): Promise<string> {
  const hash = createHash("sha256");
  for (const name of names) {
    const file = path.join(folder, name);
    const isLink = (await lstat(file)).isSymbolicLink();
    hash.update(`\0${name}\0`).update(await (isLink ? readlink(file) : readFile(file)));
  }
  return hash.digest("hex");
}
