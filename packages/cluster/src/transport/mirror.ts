import { existsSync } from "node:fs";
import { mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import {
  findObject,
  Git,
  initRepository,
  openRepository,
  readRefs,
  resolveCommit,
  updateRefs,
  withoutGitLocation,
  writeRefs,
  type Repository,
} from "@pawl/git";
import type { Environment } from "@pawl/process";
import type { RepositoryInfo, Range } from "./bundle.ts";
import { headsOf, type Offer } from "./submodules.ts";

/** For the commits that the project has pointed at, which no branch or tag need hold. */
const pointedAt = "refs/pointed-at/";

/** Writes a bundle of that range to the file. */
export type Download = (file: string, range: Range) => Promise<void>;

const prefix = "refs/mirror/";
const mostHeads = 32;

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

async function newestHeads(git: Git, ...prefixes: string[]): Promise<string[]> {
  const args = ["for-each-ref", "--sort=-committerdate", "--format=%(objectname)", ...prefixes];
  return (await git.text(args)).split("\n").filter(Boolean);
}

/** Takes in the objects of the bundle that `write` writes. They need refs before `joinPacks`. */
async function takeBundle(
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
async function joinPacks(git: Git): Promise<void> {
  await git.run(["-c", "gc.auto=6700", "-c", "gc.autoDetach=false", "gc", "--auto", "--quiet"]);
}

/** The old boundaries of a shallow history stay, since the commits behind them were never sent. */
async function addEnds(file: string, ends: string): Promise<void> {
  const old = await readFile(file, "utf8").catch(() => "");
  await writeFile(file, [...new Set(`${old}${ends}`.match(/.+\n/g))].join(""));
}

/** Keeps a submodule in a mirror, where a checkout would have its clone. Hold the mirror's lock. */
export async function takeOffer(
  mirror: Repository,
  offer: Omit<Offer, "source">,
  download: Download,
): Promise<void> {
  const { names, commit, refs, shallow } = offer;
  const dir = path.join(mirror.commonDir, ...names.flatMap((name) => ["modules", name]));
  if (!existsSync(path.join(dir, "objects"))) {
    await mkdir(dir, { recursive: true });
    await initRepository(mirror.git.at(dir), commit, "--bare");
  }
  const git = mirror.git.at(dir, { GIT_DIR: dir });
  const old = await readRefs(git, []);
  const wanted = await lacking(git, headsOf(offer), new Set(old.map(({ id }) => id)));
  if (wanted.length > 0) {
    // A shallow clone names no known commits, since the server would assume that it has their history.
    const heads = existsSync(path.join(dir, "shallow")) ? [] : await newestHeads(git);
    const range = { wanted, known: heads.slice(0, mostHeads) };
    await takeBundle({ git, commonDir: dir }, shallow, (file) => download(file, range));
  }
  const earlier = old.filter(({ name, id }) => name.startsWith(pointedAt) && id !== commit);
  await writeRefs(dir, [...refs, ...earlier, { name: pointedAt + commit, id: commit, target: "" }]);
  if (wanted.length > 0) await joinPacks(git);
}

async function lacking(git: Git, ids: string[], known: Set<string>): Promise<string[]> {
  const unknown = ids.filter((id) => !known.has(id));
  const found = await Promise.all(unknown.map((id) => findObject(git, id)));
  return unknown.filter((_, index) => found[index] === null);
}
