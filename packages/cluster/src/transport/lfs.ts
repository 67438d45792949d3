import { createReadStream, createWriteStream } from "node:fs";
import { finished } from "node:stream/promises";
import { attributeAt, usesLfs, type Git } from "@pawl/git";

export interface LfsObject {
  oid: string;
  size: number;
}

interface LfsFile extends LfsObject {
  name: string;
  downloaded: boolean;
}

/** Each object comes once, under one of its names. */
export interface LfsContent {
  present: LfsFile[];
  /** What a checkout would ask for, and this repository lacks. */
  missing: LfsFile[];
}

/** The LFS objects of a commit's files. With `since`, only of those that differ from that commit's. */
export async function lfsContentOf(git: Git, commit: string, since?: string): Promise<LfsContent> {
  if (!(await usesLfs(git, commit))) return { present: [], missing: [] };
  const range = since ? [since, commit] : [commit];
  const files = await listFiles(git, range);
  const present = oncePerObject(files.filter(({ downloaded }) => downloaded));
  if (files.every(({ downloaded }) => downloaded)) return { present, missing: [] };

  const wanted = await listFiles(git, [...(await fetchFilters(git, commit)), ...range]);
  const absent = wanted.filter(({ downloaded }) => !downloaded);
  return { present, missing: oncePerObject(await withLfsAttribute(git, commit, absent)) };
}

/** Writes an object's content to a file. LFS asks the remote for one that the repository lacks. */
export async function exportLfsObject(
  git: Git,
  { oid, size }: LfsObject,
  file: string,
): Promise<void> {
  const input = `version https://git-lfs.github.com/spec/v1\noid sha256:${oid}\nsize ${size}\n`;
  const output = createWriteStream(file);
  // These filters match file names, and the object has none here.
  const unfiltered = git.at(git.cwd, {}, ["lfs.fetchinclude=", "lfs.fetchexclude="]);
  const smudged = unfiltered.run(["lfs", "smudge"], { input, output }).finally(() => output.end());
  await Promise.all([smudged, finished(output)]);
}

/** LFS stores the content under its hash, so it cannot pass for another object. */
export async function importLfsObject(git: Git, file: string): Promise<void> {
  const input = createReadStream(file);
  await git.run(["lfs", "clean"], { input }).finally(() => input.destroy());
}

/** The list is empty if git-lfs is not installed, since then nothing makes pointers. */
async function listFiles(git: Git, args: string[]): Promise<LfsFile[]> {
  const listing = await git.text(["lfs", "ls-files", "--json", ...args], { accept: [1] });
  return listing === "" ? [] : ((JSON.parse(listing) as { files: LfsFile[] | null }).files ?? []);
}

/** The flags that leave out the files which the project has chosen not to fetch. */
async function fetchFilters(git: Git, commit: string): Promise<string[]> {
  const flags: string[] = [];
  for (const name of ["include", "exclude"]) {
    const read = (...source: string[]): Promise<string> =>
      git.text(["config", ...source, "--get", `lfs.fetch${name}`], { accept: [1, 128] });
    const paths = (await read()) || (await read(`--blob=${commit}:.lfsconfig`));
    if (paths !== "") flags.push(`--${name}=${paths}`);
  }
  return flags;
}

/** LFS lists whatever reads like a pointer, such as a test's fixture. */
async function withLfsAttribute(git: Git, commit: string, files: LfsFile[]): Promise<LfsFile[]> {
  const names = files.map(({ name }) => name);
  const filters = await attributeAt(git, commit, "filter", names);
  return files.filter(({ name }) => filters.get(name) === "lfs");
}

function oncePerObject(files: LfsFile[]): LfsFile[] {
  return [...new Map(files.map((file) => [file.oid, file])).values()];
}
