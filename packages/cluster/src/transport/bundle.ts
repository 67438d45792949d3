import { createReadStream, createWriteStream, existsSync } from "node:fs";
import { open, readFile } from "node:fs/promises";
import path from "node:path";
import { finished } from "node:stream/promises";
import { GitError, resolveCommit, type Git, type Repository } from "@pawl/git";

/** What another repository must know in order to take this one's bundles. */
export interface RepositoryInfo {
  objectFormat: string;
  /** The commits at which a shallow clone's history ends, a line each. */
  shallow: string;
  /** The git settings that say where submodules come from, which stay empty, and which LFS files are fetched. */
  settings: [key: string, value: string][];
}

/** What the `wanted` commits add to the `known` ones. */
export interface Range {
  wanted: string[];
  known: string[];
}

const longestHeader = 64 * 1024;

export async function repositoryInfo({
  git,
  commonDir,
  root,
}: Repository): Promise<RepositoryInfo> {
  return {
    settings: await checkoutSettings(git, existsSync(path.join(root, ".gitmodules"))),
    objectFormat: await git.text(["rev-parse", "--show-object-format"]),
    shallow: await readFile(path.join(commonDir, "shallow"), "utf8").catch(() => ""),
  };
}

/** Any credentials in a URL are taken out. */
async function checkoutSettings(
  git: Git,
  hasSubmodules: boolean,
): Promise<RepositoryInfo["settings"]> {
  const ofSubmodules = String.raw`|remote\.origin\.url|submodule\..+\.(url|update|active)`;
  const keys = String.raw`^(lfs\.fetch(in|ex)clude${hasSubmodules ? ofSubmodules : ""})$`;
  const records = await git.records(["config", "-z", "--get-regexp", keys], { accept: [1] });
  return records.map((record) => {
    const [key = "", value = ""] = record.split("\n", 2);
    return [key, value.replace(/^(https?:\/\/)[^/]*@/i, "$1")];
  });
}

/** It does not use `git bundle create`, which takes only what a ref names, because a candidate has no ref. */
export async function writeBundle(git: Git, file: string, { wanted, known }: Range): Promise<void> {
  const here = await Promise.all(known.map((commit) => resolveCommit(git, commit)));
  const range = [...wanted, ...here.flatMap((commit) => (commit ? `^${commit}` : []))];
  const version =
    wanted[0]?.length === 64 ? "v3 git bundle\n@object-format=sha256" : "v2 git bundle";
  const output = createWriteStream(file);
  output.write(`# ${version}\n${wanted.map((id) => `${id} refs/wanted/${id}\n`).join("")}\n`);
  const args = ["pack-objects", "--quiet", "--revs", "--thin", "--delta-base-offset", "--stdout"];
  const packed = git.run(args, { input: `${range.join("\n")}\n`, output });
  await Promise.all([packed.finally(() => output.end()), finished(output)]);
}

/**
 * Takes in the objects of a bundle that is not trusted, and none of its refs. Before git 2.46 a
 * fetch from a bundle checks nothing, whatever `fetch.fsckObjects` says, so its pack is unpacked strictly.
 */
export async function unpackBundle(git: Git, file: string): Promise<void> {
  const handle = await open(file);
  const { buffer } = await handle.read(Buffer.alloc(longestHeader)).finally(() => handle.close());
  const end = buffer.indexOf("\n\n");
  if (end < 0 || !/^# v[23] git bundle\n/.test(buffer.toString("latin1", 0, 20)))
    throw new GitError(["bundle"], "this is no bundle");
  const input = createReadStream(file, { start: end + 2 });
  await git.run(["unpack-objects", "-q", "--strict"], { input }).finally(() => input.destroy());
}

/** Whether it is a commit on `parent` alone, with all of its files here. */
export async function isWholeChild(git: Git, commit: string, parent: string): Promise<boolean> {
  if ((await resolveCommit(git, commit)) !== commit) return false;
  const args = ["rev-list", "--objects", "--parents", commit, `^${parent}`];
  const { status, stdout } = await git.run(args, { accept: [128] });
  return status === 0 && stdout.toString("latin1", 0, 200).startsWith(`${commit} ${parent}\n`);
}
