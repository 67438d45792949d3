import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { PawlError } from "../../error.ts";
import { writeBundle, type Range } from "../bundle.ts";
import type { Git } from "../git.ts";
import { resolveCommit } from "../refs.ts";
import { readConfig, type Repository } from "../repository.ts";
import { entriesAt } from "../trees.ts";
import { readDeclarations, type Declaration } from "./declared.ts";
import { publishedRefs, type PublishedRef } from "./published-refs.ts";
import { findSource, inGitDir } from "./sources.ts";
import {
  borrowing,
  initRepository,
  openSubmodule,
  topParent,
  type Parent,
  type Submodule,
} from "./submodule.ts";

/** A submodule that this machine can send to another, which then needs no way to its remote. */
export interface Offer {
  /** Those of the submodules that it lies in, and then its own. */
  names: string[];
  commit: string;
  refs: PublishedRef[];
  /** The commits at which the history that is sent ends, a line each. */
  shallow: string;
  /** The git folder that has it. */
  source: string;
}

/**
 * A commit's submodules, nested ones too. What the user's clones lack is fetched into `stores`,
 * whose lock the caller holds. Only what the user's own checkout declares is offered: the commit's
 * `.gitmodules` may name any repository that the user's credentials open.
 */
export async function offerSubmodules(
  repository: Repository,
  commit: string,
  stores: string,
): Promise<Offer[]> {
  const { git, root } = repository;
  const top = topParent(git.at(path.join(stores, "empty")), repository, stores);
  return offersIn(top, [], await pointersIn(git, commit, await readDeclarations(git, root)));
}

/** All that a bundle of it may be asked to hold. */
export function tipsOf({ commit, refs }: Pick<Offer, "commit" | "refs">): string[] {
  return [...new Set([commit, ...refs.map(({ id }) => id)])];
}

/** From a repository that borrows the source's objects, since the user's clones are only ever read. */
export async function bundleOffer(
  git: Git,
  { commit, shallow, source }: Offer,
  file: string,
  range: Range,
): Promise<void> {
  const dir = `${file}.git`;
  await mkdir(dir);
  try {
    await initRepository(git.at(dir), commit, "--bare");
    if (shallow !== "") await writeFile(path.join(dir, "shallow"), shallow);
    const borrower = git.at(dir, { GIT_DIR: dir, ...borrowing([source]) });
    await writeBundle(borrower, file, { ...range, refPrefix: "refs/bundles" });
  } finally {
    await rm(dir, { recursive: true, force: true });
  }
}

type Pointer = Declaration & { path: string; id: string };

async function pointersIn(
  git: Git,
  commit: string,
  declarations: Map<string, Declaration>,
): Promise<Pointer[]> {
  const pointers: Pointer[] = [];
  for (const [folder, declaration] of declarations) {
    const entry = (await entriesAt(git, commit, [folder])).get(folder);
    if (declaration.wanted && entry?.mode === "160000")
      pointers.push({ ...declaration, path: folder, id: entry.id });
  }
  return pointers;
}

async function offersIn(parent: Parent, above: string[], pointers: Pointer[]): Promise<Offer[]> {
  const offers: Offer[] = [];
  for (const pointer of pointers) {
    const submodule = await openSubmodule(parent, pointer, pointer);
    const { git, url, commit } = submodule;
    await mkdir(git.cwd, { recursive: true });
    // The other machine may yet have a way to it, and says so if it has none.
    const source = await findSource(submodule).catch((error: unknown) => {
      if (!(error instanceof PawlError)) throw error;
    });
    if (!source) continue;
    const names = [...above, pointer.name];
    const nested = await pointersIn(git, commit, await readDeclarations(git, url, commit));
    offers.push(
      { names, commit, source, ...(await historyOf(submodule, source)) },
      ...(await offersIn(submodule, names, nested)),
    );
  }
  return offers;
}

async function historyOf(
  submodule: Submodule,
  source: string,
): Promise<Pick<Offer, "refs" | "shallow">> {
  const git = inGitDir(submodule, source);
  // A partial clone has the files of that commit, but not of its past.
  if ((await readConfig(git, "--type=bool", "remote.origin.promisor")) === "true")
    return { refs: [], shallow: `${submodule.commit}\n` };
  const refs = await publishedRefs(git);
  const commits = await Promise.all(refs.map(({ id }) => resolveCommit(git, id)));
  return {
    refs: refs.filter((_, index) => commits[index] !== null),
    shallow: await readFile(path.join(source, "shallow"), "utf8").catch(() => ""),
  };
}
