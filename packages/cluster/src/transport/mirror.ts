import { mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import {
  Git,
  openRepository,
  resolveCommit,
  updateRefs,
  withoutGitLocation,
  type Repository,
} from "@pawl/git";
import type { Environment } from "@pawl/process";
import type { RepositoryInfo, Range } from "./bundle.ts";

/** Writes a bundle of that range to the file. */
export type Download = (file: string, range: Range) => Promise<void>;

const prefix = "refs/mirror/";
export const mostHeads = 32;

/** A repository with no branch and no files, which bundles fill. It is made if it is not there. */
export async function openMirror(
  dir: string,
  { objectFormat }: RepositoryInfo,
  env: Environment,
): Promise<Repository> {
  await mkdir(dir, { recursive: true });
  const init = ["init", "--quiet", "--template=", `--object-format=${objectFormat}`];
  await new Git(dir, withoutGitLocation(env)).run(init);
  return openRepository(dir, env);
}

/** Replaces what the mirror knows of the server's settings. Hold the mirror's lock. */
export async function setSettings(
  { git, commonDir }: Repository,
  settings: RepositoryInfo["settings"],
): Promise<void> {
  const file = path.join(commonDir, "settings");
  const draft = `${file}.new`;
  await writeFile(draft, "");
  for (const setting of settings) await git.run(["config", "--file", draft, "--", ...setting]);
  // The file is replaced in one step, since other jobs may be reading it.
  await rename(draft, file);
  await git.run(["config", "include.path", "settings"]);
}

/** Gives the mirror those commits. Hold the mirror's lock. */
export async function fillMirror(
  mirror: Repository,
  { commits, shallow }: { commits: string[]; shallow: string },
  download: Download,
): Promise<void> {
  const { git } = mirror;
  const found = await Promise.all(commits.map((commit) => resolveCommit(git, commit)));
  const wanted = commits.filter((_, index) => found[index] === null);
  if (wanted.length === 0) return;

  const heads = await newestHeads(git, prefix);
  await takeBundle(mirror, shallow, (file) =>
    download(file, { wanted, known: heads.slice(0, mostHeads) }),
  );
  await updateRefs(git, "mirror", [
    ...wanted.map((commit) => ({ ref: prefix + commit, to: commit })),
    ...heads.slice(mostHeads).map((commit) => ({ remove: prefix + commit })),
  ]);
  await joinPacks(git);
}

export async function newestHeads(git: Git, ...prefixes: string[]): Promise<string[]> {
  const args = ["for-each-ref", "--sort=-committerdate", "--format=%(objectname)", ...prefixes];
  return (await git.text(args)).split("\n").filter(Boolean);
}

/** Takes in the objects of the bundle that `write` writes. They need refs before `joinPacks`. */
export async function takeBundle(
  { git, commonDir }: Pick<Repository, "git" | "commonDir">,
  shallow: string,
  write: (file: string) => Promise<void>,
): Promise<void> {
  const file = path.join(commonDir, "incoming.bundle");
  await write(file);
  if (shallow !== "") await addEnds(path.join(commonDir, "shallow"), shallow);
  await git.run(["bundle", "unbundle", file]);
  await rm(file);
}

/** Each bundle adds a pack, so git is asked to join them once there are many. */
export async function joinPacks(git: Git): Promise<void> {
  await git.run(["-c", "gc.auto=6700", "-c", "gc.autoDetach=false", "gc", "--auto", "--quiet"]);
}

/** The old boundaries of a shallow history stay, since the commits behind them were never sent. */
async function addEnds(file: string, ends: string): Promise<void> {
  const old = await readFile(file, "utf8").catch(() => "");
  await writeFile(file, [...new Set(`${old}${ends}`.match(/.+\n/g))].join(""));
}
