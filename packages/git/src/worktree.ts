import { existsSync, lstatSync, statSync } from "node:fs";
import { mkdir, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import type { Environment } from "@pawl/process";
import { confine, usersSubmoduleUrls } from "./confinement.ts";
import { editedFiles } from "./edited.ts";
import {
  discard,
  discardLarge,
  isRealFolder,
  mendTrackedFolders,
  moveFolder,
  unlockAll,
} from "./folders.ts";
import type { Git } from "./git.ts";
import { excluding, ignoredPaths, literalPattern, matcherFor } from "./ignored.ts";
import { copyIndex, isGitlink, readIndex, settleIndex } from "./index-file.ts";
import { attributesIn, carriedOver, summaryOf, type IndexSummary } from "./index-summary.ts";
import { writeLfsSettings } from "./lfs.ts";
import { unlinkWorktree } from "./linked-worktrees.ts";
import {
  repeatEdits,
  watchRepository,
  type RepositoryEdits,
  type RepositoryPaths,
} from "./repository-edits.ts";
import type { Ref } from "./ref-list.ts";
import type { Repository } from "./repository.ts";
import { takeSnapshot, type Snapshot } from "./snapshot.ts";
import { flatten } from "./submodules/flatten.ts";
import { editedIn } from "./submodules/inspect.ts";
import { populate } from "./submodules/populate.ts";
import { topParent, type Parent, type Submodule } from "./submodules/submodule.ts";
import { Untracked, within } from "./untracked.ts";
import { gitVariables, makeRepository } from "./worktree-repository.ts";

/** The options for one use of a worktree. */
export interface WorktreeOptions {
  /** Pawl's refs with this prefix are visible in the worktree. */
  refs: string;
  /** So are these, which the repository itself does not have. */
  moreRefs?: Ref[];
  /** With a sandbox `.git` is read-only, and even `git status` has LFS write. */
  sandbox: { lfsStorage: string } | null;
}

/** A worktree is always whole, however little of the project the user has checked out. */
const whole = ["core.sparseCheckout=false", "index.sparse=false"];

/**
 * A folder, with a repository of its own, that an agent may have done anything to. Pawl looks at it
 * through the user's repository and an index of its own, so what the agent staged, committed,
 * configured or marked as unchanged hides nothing.
 */
export class Worktree {
  readonly dir: string;
  /** Called whenever a checkout has written the files. */
  onFilled: (() => void) | undefined;
  readonly #repository: Repository;
  readonly #index: string;
  readonly #unconfined: Git;
  readonly #untracked: Untracked;
  #git: Git;
  /** Null while a crashed attempt's work is saved. That attempt is then assumed to have had a sandbox. */
  #options: WorktreeOptions | null = null;
  /** The submodules as of the last checkout. */
  #submodules: Submodule[] = [];
  /** The summary of the index, or null if the index has to be read. */
  #summary: IndexSummary | null = null;
  #isUnedited = false;
  /** Nothing has run here since the last snapshot, which mended the folders. */
  #isMended = false;

  constructor(repository: Repository, dir: string, index: string, env: Environment) {
    this.dir = dir;
    this.#repository = repository;
    this.#index = index;
    this.#untracked = new Untracked(dir);
    const { git, gitDir } = repository;
    const location = { GIT_DIR: gitDir, GIT_WORK_TREE: dir, GIT_INDEX_FILE: index };
    this.#git = this.#unconfined = git
      .at(dir, { ...env, ...location }, whole)
      .withDrafts(git.drafts);
  }

  /** Pawl's own git, which sees the files through the index of the last checkout. */
  get git(): Git {
    return this.#git;
  }

  /** What is added to the environment `env` of whatever is started there. */
  variables(env: Environment): Environment {
    return gitVariables(this.dir, env);
  }

  configure(options: WorktreeOptions): void {
    this.#options = options;
  }

  exists(): boolean {
    return existsSync(this.dir) && lstatSync(this.dir).isDirectory();
  }

  async remove(): Promise<void> {
    await unlinkWorktree(this.#repository.commonDir, this.dir);
    await discardLarge(this.dir, this.#unconfined.env);
    for (const target of [this.#index, this.#stores, this.#paths.objects])
      await rm(target, { recursive: true, force: true });
    this.#summary = null;
  }

  /** Leaves it with no files. They are moved to `keepIn`, or else thrown away. */
  async empty(keepIn?: string): Promise<void> {
    if (keepIn !== undefined) {
      discard(path.join(this.dir, ".git"), path.dirname(this.dir));
      moveFolder(this.dir, keepIn);
    }
    await this.remove();
    await mkdir(path.dirname(this.dir), { recursive: true, mode: 0o700 });
    await mkdir(this.dir);
  }

  /** Makes the tracked files exactly the commit's, submodules too, in a new repository on a detached HEAD. */
  async checkOut(commit: string): Promise<void> {
    const { refs, moreRefs, sandbox } = this.#options ?? {};
    const setup = { commit, refs: refs ? [refs] : [], moreRefs, ...sandbox };
    await this.#writeFiles(commit, () => makeRepository(this.#repository, this.dir, setup));
  }

  /** The same, but what has been done to the repository since then stays, such as a fetch. */
  restore(commit: string): Promise<void> {
    const head = path.join(this.dir, ".git/HEAD");
    if (!isRealFolder(this.dir, ".git")) return this.checkOut(commit);
    return this.#writeFiles(commit, () => writeFile(head, `${commit}\n`));
  }

  async #writeFiles(commit: string, prepareRepository: () => Promise<void>): Promise<void> {
    await this.#applyConfinement();
    const known = this.#summary;
    const isCurrent = this.#isUnedited && known?.commit === commit;
    [this.#summary, this.#isUnedited] = [null, false];
    if (!sizeOf(this.#index)) await rm(this.#index, { force: true });
    const before = known ?? summaryOf("", sizeOf(this.#index) ? await readIndex(this.#git) : []);
    if (!this.#isMended || before.entries.some(isGitlink))
      mendTrackedFolders(this.dir, before.entries, { submodulesToo: true });
    this.#isMended = false;
    await rm(`${this.#index}.lock`, { force: true });
    // A parallel checkout would remove `.lfsconfig` again until it ends, and LFS needs that file.
    const isSerial = !isCurrent && (await writeLfsSettings(this.#repository.git, commit, this.dir));
    const workers = `checkout.workers=${isSerial ? 1 : 0}`;
    const steps = [
      known ? carriedOver(this.#repository.git, known, commit) : Promise.resolve(null),
      isCurrent
        ? Promise.resolve()
        : this.#git.run(["-c", workers, "read-tree", "--reset", "-u", commit]),
      prepareRepository(),
    ] as const;
    // If one fails, the others must be over before anyone tries again.
    await Promise.allSettled(steps);
    const [carried] = await Promise.all(steps);
    const after = carried ?? summaryOf(commit, await readIndex(this.#git));
    // Git would leave the files that it thinks unchanged with the old rules' line ends and filters.
    if (before.entries.length > 0 && attributesIn(before) !== attributesIn(after)) {
      await rm(this.#index);
      return this.#writeFiles(commit, prepareRepository);
    }
    this.onFilled?.();
    if (before.entries.length === 0) await settleIndex(this.#index);
    await copyIndex(this.#index, path.join(this.dir, ".git/index"));
    this.#submodules = await populate(await this.#top(this.#git), after.entries);
    this.#summary = after;
  }

  /** Call this before a step of setup, and its result after, to learn what the step added to `.git`. */
  watchRepository(): Promise<() => Promise<RepositoryEdits | undefined>> {
    return watchRepository(this.#repository.git, this.#paths);
  }

  repeatEdits(edits: RepositoryEdits | undefined): void {
    if (edits) repeatEdits(this.#paths, edits);
  }

  /** Call it if `editedFiles` found nothing and nothing will run here before the next checkout. */
  markUnedited(): void {
    this.#isUnedited = true;
  }

  /** Removes everything untracked, ignored or not, but what matches `.gitignore`-style patterns. */
  async clean(keep: readonly string[]): Promise<void> {
    const kept = new Set(keep);
    const paths = (await this.whereUntracked())?.filter((name) => !kept.has(literalPattern(name)));
    if (paths?.length === 0) return;
    const args = ["clean", "-ffdxq", ...excluding(keep), ...within(paths ?? null)];
    const git = await flatten(this.#git, this.#index, this.#submodules);
    if (await git.asks(args)) return;
    unlockAll(this.dir);
    await git.run(args);
  }

  /** Paths that hold all of its untracked files. Null if those may be anywhere. */
  async whereUntracked(): Promise<string[] | null> {
    const summary = this.#summary;
    if (summary === null || summary.entries.some(isGitlink)) return null;
    return this.#untracked.paths(this.#repository.git, summary.commit);
  }

  /** Tracked files that differ from the last checkout. */
  async editedFiles(): Promise<string[]> {
    const edited = (await editedFiles(this.#git, `${this.#index}.originals`)).map(String);
    for (const submodule of this.#submodules) {
      if (isRealFolder(this.dir, submodule.path)) edited.push(...(await editedIn(submodule)));
    }
    return edited;
  }

  /** Everything untracked but `keep`. An ignored folder is one entry, ending in a slash. */
  async untrackedPaths(keep: readonly string[]): Promise<string[]> {
    const others = ["ls-files", "-z", "--others", "--exclude-standard"];
    const git = await flatten(this.#git, this.#index, this.#submodules);
    const visible = git.records([...others, ...excluding([packages, ...keep])]);
    return (await Promise.all([visible, ignoredPaths(git, keep, { ignored: [packages] })])).flat();
  }

  /** Untracked paths that match `.gitignore`-style patterns. A folder that matches is one entry. */
  async untrackedMatching(patterns: readonly string[]): Promise<string[]> {
    if (patterns.length === 0) return [];
    const args = ["ls-files", "-z", "--others", "--ignored", "--directory", ...excluding(patterns)];
    return (await this.#git.records(args)).filter(matcherFor(patterns));
  }

  /** The tree of the files as they are, without ignored ones and those that match `leaveOut`. */
  async snapshot(start: string, leaveOut: readonly string[]): Promise<Snapshot> {
    await this.#applyConfinement();
    // A copy of the index is used, so that the next checkout rewrites the changed files.
    const index = `${this.#index}.snapshot`;
    const git = this.#git.at(this.dir, { GIT_INDEX_FILE: index });
    await Promise.all([index, `${index}.lock`].map((file) => rm(file, { force: true })));
    if (!sizeOf(this.#index)) await this.#rebuildIndex(start);
    await copyIndex(this.#index, index);
    const { entries } = this.#summary ?? summaryOf(start, await readIndex(git));
    const snapshot = await takeSnapshot(
      await this.#top(git),
      { index, summary: entries, untracked: await this.whereUntracked() },
      excluding([packages, ...leaveOut]),
    );
    this.#isMended = true;
    return snapshot;
  }

  /** Has the next snapshot compare every file with its start, whatever was last checked out. */
  async forgetIndex(): Promise<void> {
    this.#summary = null;
    for (const file of [this.#index, `${this.#index}.lock`]) await rm(file, { force: true });
  }

  async #rebuildIndex(commit: string): Promise<void> {
    await this.forgetIndex();
    await this.#git.run(["read-tree", commit]);
  }

  get #paths(): RepositoryPaths {
    return { dir: this.dir, objects: `${this.#index}.objects` };
  }

  get #stores(): string {
    return `${this.#index}.submodules`;
  }

  get #isConfined(): boolean {
    return this.#options?.sandbox !== null;
  }

  async #applyConfinement(): Promise<void> {
    this.#git = this.#isConfined
      ? await confine(this.#unconfined, this.#repository, `${this.#index}.empty`)
      : this.#unconfined;
  }

  async #top(git: Git): Promise<Parent> {
    const trustedUrls = this.#isConfined ? await usersSubmoduleUrls(this.#repository) : undefined;
    return { ...topParent(git, this.#repository, this.#stores), trustedUrls };
  }
}

/** Zero for a missing file too, since a file that a crash left empty counts as missing. */
function sizeOf(file: string): number {
  return statSync(file, { throwIfNoEntry: false })?.size ?? 0;
}

/** This folder is never captured, even in a project that forgot to ignore it. */
const packages = "node_modules";
