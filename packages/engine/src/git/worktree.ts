import { copyFile, readdir, readFile, rm, stat, utimes, writeFile } from "node:fs/promises";
import { existsSync } from "node:fs";
import path from "node:path";
import type { Environment } from "@pawl/process";
import ignore from "ignore";
import { mendFolders, unlockAll } from "./folders.ts";
import type { Git } from "./git.ts";
import type { Repository } from "./repository.ts";

/** What a git command that was cut short leaves in a worktree's own git folder. */
const leftovers = [
  "index.lock",
  "HEAD.lock",
  "ORIG_HEAD.lock",
  "rebase-merge",
  "rebase-apply",
  "sequencer",
];

/**
 * A linked worktree that an agent may have done anything to. Pawl looks at it through an index
 * of its own, so what the agent staged, committed or marked as unchanged hides nothing.
 */
export class Worktree {
  readonly dir: string;
  readonly #repository: Repository;
  readonly #index: string;
  readonly #git: Git;
  #gitDir: string | null = null;

  constructor(repository: Repository, dir: string, index: string, env: Environment) {
    this.dir = dir;
    this.#repository = repository;
    this.#index = index;
    this.#git = repository.git.at(dir, {
      ...env,
      GIT_DIR: repository.commonDir,
      GIT_WORK_TREE: dir,
      GIT_INDEX_FILE: index,
    });
  }

  /** Whether it exists and the repository knows it. */
  async isSound(): Promise<boolean> {
    this.#gitDir ??= await this.#findGitDir();
    const gitDir = this.#gitDir;
    if (gitDir === null || !existsSync(this.dir) || existsSync(path.join(gitDir, "locked"))) {
      return false;
    }
    return ["HEAD", "commondir", "gitdir"].every((name) => existsSync(path.join(gitDir, name)));
  }

  /** Makes it anew. Worktree commands race, so the caller takes the repository's lock. */
  async create(commit: string): Promise<void> {
    await this.remove();
    const args = ["worktree", "add", "--quiet", "--detach", "--no-checkout", this.dir, commit];
    await this.#repository.git.run(args);
    this.#gitDir = await this.#findGitDir();
  }

  /** Never `git worktree prune`, which would also forget the user's own on an unmounted disk. */
  async remove(): Promise<void> {
    const gitDir = await this.#findGitDir();
    for (const target of [this.dir, this.#index, ...(gitDir ? [gitDir] : [])]) {
      await rm(target, { recursive: true, force: true });
    }
    this.#gitDir = null;
  }

  /** Makes the tracked files exactly the commit's, on a detached HEAD. */
  async checkOut(commit: string): Promise<void> {
    const gitDir = this.#gitDir;
    if (gitDir === null) throw new Error(`${this.dir} is not a worktree yet`);
    await this.#mendTrackedFolders();
    const link = path.join(this.dir, ".git");
    const stale = [
      link,
      `${this.#index}.lock`,
      ...leftovers.map((name) => path.join(gitDir, name)),
    ];
    await Promise.all(stale.map((target) => rm(target, { recursive: true, force: true })));
    await writeFile(link, `gitdir: ${gitDir}\n`);
    await this.#git.run(["checkout", "--quiet", "--force", "--detach", commit, "--"], {
      env: { GIT_DIR: gitDir },
    });

    // The agent's git gets a copy. Git compares the index's own time with the files', so keep it.
    const { atime, mtimeMs } = await stat(this.#index);
    await copyFile(this.#index, path.join(gitDir, "index"));
    await utimes(path.join(gitDir, "index"), atime, Math.floor(mtimeMs / 1000));
  }

  /** Lets go of any branch that the agent checked out, and leaves the files alone. */
  async detach(commit: string): Promise<void> {
    if (!(await this.isSound()) || this.#gitDir === null) return;
    await rm(path.join(this.#gitDir, "HEAD.lock"), { force: true });
    const env = { GIT_DIR: this.#gitDir };
    await this.#git.run(["update-ref", "--no-deref", "HEAD", commit], { env });
  }

  /** Removes everything untracked, ignored or not, but what matches `.gitignore`-style patterns. */
  async clean(keep: readonly string[]): Promise<void> {
    const args = ["clean", "-ffdxq", ...excluding(keep)];
    if (await this.#git.asks(args)) return;
    unlockAll(this.dir);
    await this.#git.run(args);
  }

  /** Tracked files that differ from the last checkout. */
  editedFiles(): Promise<string[]> {
    return this.#git.records(["ls-files", "-z", "--modified", "--deduplicate"]);
  }

  /** Everything untracked but `keep`. An ignored folder is one entry, ending in a slash. */
  async untrackedPaths(keep: readonly string[]): Promise<string[]> {
    const others = ["ls-files", "-z", "--others", "--exclude-standard", ...excluding([packages])];
    const [visible, hidden] = await Promise.all([
      this.#git.records([...others, ...excluding(keep)]),
      this.#git.records([...others, "--ignored", "--directory"]),
    ]);
    // Git also lists a folder that merely holds nothing but ignored files, just before them.
    const holders = new Set(hidden.flatMap(foldersAbove));
    const isKept = ignore().add(keep);
    return [...visible, ...hidden.filter((entry) => !holders.has(entry) && !isKept.ignores(entry))];
  }

  /** The tree of the files as they are, without ignored ones and those that match `leaveOut`. */
  async snapshot(start: string, leaveOut: readonly string[]): Promise<string> {
    await rm(`${this.#index}.lock`, { force: true });
    if (!existsSync(this.#index)) await this.#git.run(["read-tree", start]);
    // Git refuses to look at a path whose folder has become a link.
    const homeless = await this.#mendTrackedFolders();
    if (homeless.length > 0) {
      const input = homeless.map((file) => `${file}\0`).join("");
      await this.#git.run(["update-index", "--force-remove", "-z", "--stdin"], { input });
    }

    const args = [
      "ls-files",
      "-z",
      "--others",
      "--exclude-standard",
      ...excluding([packages, ...leaveOut]),
    ];
    let added = (await this.#git.run(args)).stdout;
    // A scaffolder's own `git init` would hide its files, so such a repository is dissolved.
    for (let nested; (nested = repositoriesIn(added)).length > 0;) {
      for (const dir of nested) await rm(path.join(this.dir, dir, ".git"), { recursive: true });
      added = (await this.#git.run(args)).stdout;
    }
    const edited = (await this.#git.run(["ls-files", "-z", "--modified"])).stdout;
    await this.#git.run(["update-index", "--add", "--remove", "--replace", "-z", "--stdin"], {
      input: Buffer.concat([edited, added]),
    });
    return this.#git.text(["write-tree"]);
  }

  /** Gives the tracked files whose folder is gone, or is a folder no longer. */
  async #mendTrackedFolders(): Promise<string[]> {
    const tracked = await this.#git.records(["ls-files", "-z"]);
    const real = mendFolders(this.dir, new Set(tracked.flatMap(foldersAbove)));
    return tracked.filter((file) => !real.has(path.dirname(file)));
  }

  async #findGitDir(): Promise<string | null> {
    const folder = path.join(this.#repository.commonDir, "worktrees");
    for (const name of await readdir(folder).catch(() => [])) {
      const gitDir = path.join(folder, name);
      const link = await readFile(path.join(gitDir, "gitdir"), "utf8").catch(() => "");
      if (path.resolve(gitDir, link.trim()) === path.join(this.dir, ".git")) return gitDir;
    }
    return null;
  }
}

/** Never captured, even in a project that forgot to ignore it. */
const packages = "node_modules";

/** A pattern, in the syntax of `.gitignore`, for exactly this path. */
export function literalPattern(file: string): string {
  return `/${file.replace(/[\\*?[\] ]/g, "\\$&")}`;
}

function excluding(patterns: readonly string[]): string[] {
  return patterns.map((pattern) => `--exclude=${pattern}`);
}

function foldersAbove(entry: string): string[] {
  const parts = entry.replace(/\/$/, "").split("/").slice(0, -1);
  return parts.map((_, index) => `${parts.slice(0, index + 1).join("/")}/`);
}

function repositoriesIn(listing: Buffer): string[] {
  return listing
    .toString()
    .split("\0")
    .filter((entry) => entry.endsWith("/"));
}
