import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { PawlError } from "@pawl/errors";
import {
  borrowing,
  entriesAt,
  findSource,
  inGitDir,
  initRepository,
  openSubmodule,
  readConfig,
  readDeclarations,
  readRefs,
  resolveCommit,
  tagsAndOrigin,
  topParent,
  writeRefs,
  type Declaration,
  type Git,
  type Parent,
  type Ref,
  type Repository,
  type Submodule,
} from "@pawl/git";
import type { Range } from "./bundle.ts";

/** A submodule that this machine can send to another, which then needs no way to its remote. */
export interface Offer {
  /** The names of the submodules that it lies in, and then its own. */
  names: string[];
  commit: string;
  refs: Ref[];
  /** The commits at which the history that is sent ends, a line each. */
  shallow: string;
  /** The git folder that has it. */
  source: string;
}

/**
 * A commit's submodules, nested ones too. What the user's clones lack is fetched into `stores`,
 * whose lock the caller holds. Only what the user's own checkout declares is offered, with what
 * lies in that: the commit's `.gitmodules` may name any repository that the user's credentials open.
 */
export async function offerSubmodules(
  repository: Repository,
  commit: string,
  stores: string,
): Promise<Offer[]> {
  const { git, root } = repository;
  const top = topParent(git.at(path.join(stores, "empty")), repository, stores);
  const usersOwn = [...(await readDeclarations(git, root))];
  // By name, since a task may have moved one.
  const pointers = (await pointersIn(git, commit, root)).flatMap(({ name, id }) =>
    usersOwn.flatMap(([folder, own]) =>
      own.name === name && own.wanted ? { ...own, path: folder, id } : [],
    ),
  );
  return offersIn(top, [], pointers);
}

/** The commits and tags that a worker may ask for in a bundle of the submodule. */
export function headsOf({ commit, refs }: Pick<Offer, "commit" | "refs">): string[] {
  return [...new Set([commit, ...refs.map(({ id }) => id)])];
}

/** The bundle is made in a scratch repository that borrows the objects, so that the user's clone is only read. */
export async function bundleOffer(
  git: Git,
  { commit, shallow, source }: Offer,
  file: string,
  { wanted, known }: Range,
): Promise<void> {
  const dir = `${file}.git`;
  await mkdir(dir);
  try {
    await initRepository(git.at(dir), commit, "--bare");
    if (shallow !== "") await writeFile(path.join(dir, "shallow"), shallow);
    const borrower = git.at(dir, { GIT_DIR: dir, ...borrowing([source]) });
    await writeRefs(
      dir,
      wanted.map((id) => ({ name: `refs/wanted/${id}`, id, target: "" })),
    );
    const here = await Promise.all(known.map((id) => resolveCommit(borrower, id)));
    const without = here.flatMap((id) => (id ? `^${id}` : []));
    await borrower.run(["bundle", "create", "--quiet", file, "--glob=refs/wanted", ...without]);
  } finally {
    await rm(dir, { recursive: true, force: true });
  }
}

type Pointer = Declaration & { path: string; id: string };

async function pointersIn(git: Git, commit: string, url: string): Promise<Pointer[]> {
  const pointers: Pointer[] = [];
  for (const [folder, declaration] of await readDeclarations(git, url, commit)) {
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
    // The worker may still be able to fetch it, and reports the error itself if it cannot.
    const source = await findSource(submodule).catch((error: unknown) => {
      if (!(error instanceof PawlError)) throw error;
    });
    if (!source) continue;
    const names = [...above, pointer.name];
    const nested = await pointersIn(git, commit, url);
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
  const { commit } = submodule;
  // A partial clone has the files of that commit, but not of its past.
  if ((await readConfig(git, "--type=bool", "remote.origin.promisor")) === "true")
    return {
      refs: await readRefs(git, [`--points-at=${commit}`, ...tagsAndOrigin]),
      shallow: `${commit}\n`,
    };
  return {
    refs: await readRefs(git, tagsAndOrigin),
    shallow: await readFile(path.join(source, "shallow"), "utf8").catch(() => ""),
  };
}
