import { createReadStream, createWriteStream } from "node:fs";
import { finished } from "node:stream/promises";
import type { Git } from "./git.ts";
import { assertLfsWorks, usesLfs } from "./lfs.ts";

export interface LfsObject {
  oid: string;
  size: number;
}

export interface LfsFile extends LfsObject {
  name: string;
  /** Whether this repository has the content. */
  downloaded: boolean;
}

/** A commit's files that are kept in LFS; with `since`, only those that differ from that commit's. */
export async function lfsFilesOf(git: Git, commit: string, since?: string): Promise<LfsFile[]> {
  if (!(await usesLfs(git, commit))) return [];
  await assertLfsWorks(git, commit);
  const listing = await git.text(["lfs", "ls-files", "--json", ...(since ? [since] : []), commit]);
  return (JSON.parse(listing) as { files: LfsFile[] | null }).files ?? [];
}

/** Writes an object's content to a file. LFS asks the remote for one that the repository lacks. */
export async function exportLfsObject(
  git: Git,
  { oid, size }: LfsObject,
  file: string,
): Promise<void> {
  const input = `version https://git-lfs.github.com/spec/v1\noid sha256:${oid}\nsize ${size}\n`;
  const output = createWriteStream(file);
  const smudged = git.run(["lfs", "smudge"], { input, output }).finally(() => output.end());
  await Promise.all([smudged, finished(output)]);
}

/** LFS files it under its own hash, so it cannot pass for another object. */
export async function importLfsObject(git: Git, file: string): Promise<void> {
  const input = createReadStream(file);
  await git.run(["lfs", "clean"], { input }).finally(() => input.destroy());
}
