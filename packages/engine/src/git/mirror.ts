import { mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import type { Environment } from "@pawl/process";
import type { Layout, Range } from "./bundle.ts";
import { Git, withoutGitLocation } from "./git.ts";
import { resolveCommit, updateRefs } from "./refs.ts";
import { openRepository, type Repository } from "./repository.ts";

/** Writes a bundle of that range to the file. */
export type Download = (file: string, range: Range) => Promise<void>;

const prefix = "refs/mirror/";
const mostTips = 32;

/** A repository with no branch and no files, which bundles fill. It is made if it is not there. */
export async function openMirror(
  dir: string,
  { objectFormat }: Layout,
  env: Environment,
): Promise<Repository> {
  await mkdir(dir, { recursive: true });
  const init = ["init", "--quiet", "--template=", `--object-format=${objectFormat}`];
  await new Git(dir, withoutGitLocation(env)).run(init);
  return openRepository(dir, env);
}

/** Replaces what the mirror knows of the server's submodules. Hold the mirror's lock. */
export async function setSubmodules(
  { git, commonDir }: Repository,
  settings: Layout["submodules"],
): Promise<void> {
  const [file, draft] = [
    path.join(commonDir, "submodules"),
    path.join(commonDir, "submodules.new"),
  ];
  await writeFile(draft, "");
  for (const setting of settings) await git.run(["config", "--file", draft, "--", ...setting]);
  // Other jobs are reading it.
  await rename(draft, file);
  await git.run(["config", "include.path", "submodules"]);
}

/** Gives the mirror those commits. Hold the mirror's lock. */
export async function fillMirror(
  { git, commonDir }: Pick<Repository, "git" | "commonDir">,
  { commits, shallow }: { commits: string[]; shallow: string },
  download: Download,
): Promise<void> {
  const found = await Promise.all(commits.map((commit) => resolveCommit(git, commit)));
  const wanted = commits.filter((_, index) => found[index] === null);
  if (wanted.length === 0) return;

  const newestFirst = ["for-each-ref", "--sort=-committerdate", "--format=%(objectname)", prefix];
  const tips = (await git.text(newestFirst)).split("\n").filter(Boolean);
  const file = path.join(commonDir, "incoming.bundle");
  await download(file, { wanted, known: tips.slice(0, mostTips) });
  if (shallow !== "") await addEnds(path.join(commonDir, "shallow"), shallow);
  await git.run(["bundle", "unbundle", file]);
  await rm(file);
  await updateRefs(git, "mirror", [
    ...wanted.map((commit) => ({ ref: prefix + commit, to: commit })),
    ...tips.slice(mostTips).map((commit) => ({ remove: prefix + commit })),
  ]);
  // Each bundle leaves a pack.
  await git.run(["-c", "gc.auto=6700", "-c", "gc.autoDetach=false", "gc", "--auto", "--quiet"]);
}

/** The old ends of a shallow history stay, since what lies behind them has never been sent. */
async function addEnds(file: string, ends: string): Promise<void> {
  const old = await readFile(file, "utf8").catch(() => "");
  await writeFile(file, [...new Set(`${old}${ends}`.match(/.+\n/g))].join(""));
}
