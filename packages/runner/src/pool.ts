import { mkdir, readdir, rmdir } from "node:fs/promises";
import path from "node:path";
import { tryLock, unlock, type Home, type Store } from "@pawl/engine";
import { isDiskFull, PawlError } from "@pawl/errors";
import { discard, type Repository } from "@pawl/git";
import type { Environment } from "@pawl/process";
import { PooledWorktree } from "./pooled-worktree.ts";
import { Turns } from "./turns.ts";
import { worktreeFolder } from "./worktree-folder.ts";

/**
 * A project's worktrees, shared by every run on the host. Reusing one is far cheaper than making
 * one. A worktree stays locked by this pool until the pool is closed or its process dies.
 */
export class Pool {
  readonly #store: Store;
  readonly #repository: Repository;
  /** Holds each worktree's state. The worktrees themselves are in `#filesFolder`. */
  readonly #folder: string;
  readonly #filesFolder: string;
  readonly #locked = new Set<string>();
  readonly #idle: PooledWorktree[] = [];
  readonly #takeOvers = new Set<Promise<PooledWorktree>>();
  readonly #turns = new Turns<PooledWorktree>();
  #swept: Promise<void> | undefined;

  constructor(
    { home, store, env }: { home: Home; store: Store; env: Environment },
    repository: Repository,
  ) {
    this.#store = store;
    this.#repository = repository;
    this.#folder = home.pool(repository.commonDir);
    this.#filesFolder = worktreeFolder(home, repository.commonDir, env);
  }

  /** Runs the action with a worktree: the one in the folder `preferred`, if that is idle. */
  async use<Result>(
    action: (pooled: PooledWorktree) => Promise<Result>,
    preferred?: string,
  ): Promise<Result> {
    // A crashed engine may have left a process running, even in a worktree that is not needed now.
    await (this.#swept ??= this.salvage());
    const idle = this.#takeIdle(preferred) ?? (await this.#turns.next());
    const endGrowing = idle ? undefined : this.#turns.beginGrowing();
    let pooled = idle;
    try {
      pooled ??= await this.#takeFirstFree();
      pooled.worktree.onFilled = endGrowing;
      if (!pooled.worktree.exists()) await this.#make(pooled);
      const result = await action(pooled);
      if (!this.#turns.handOver(pooled)) this.#idle.push(pooled);
      return result;
    } catch (error) {
      // The worktree is not reused here. Whoever takes it over next saves its change.
      pooled?.close();
      throw error;
    } finally {
      endGrowing?.();
    }
  }

  /** Saves the changes of every attempt whose engine died. */
  async salvage(): Promise<void> {
    await this.#forEachFree((folder) => this.#takeOver(folder));
    // Another request may have locked a worktree and still be saving its change, so wait for that.
    await Promise.allSettled(this.#takeOvers);
  }

  async collect(
    visit: (folders: [string, ...string[]]) => Promise<void>,
    dryRun: boolean,
  ): Promise<void> {
    await this.#forEachFree(async (folder) => {
      const files = await PooledWorktree.filesOf(folder);
      await visit(files === folder ? [folder] : [files, folder]);
      if (dryRun) return;
      await (await this.#takeOver(folder)).remove();
      discard(folder);
    });
    if (dryRun) return;
    // `rmdir` fails, as it should, if a worktree is still in use.
    for (const folder of [this.#filesFolder, this.#folder]) await rmdir(folder).catch(() => {});
  }

  /** Visits each worktree that no living process has locked, and holds its lock meanwhile. */
  async #forEachFree(visit: (folder: string) => Promise<unknown>): Promise<void> {
    for (const name of await readdir(this.#folder).catch(() => [])) {
      const folder = path.join(this.#folder, name);
      if (!/^\d+$/.test(name) || !tryLock(this.#store, folder)) continue;
      try {
        await visit(folder);
      } finally {
        unlock(this.#store, folder);
      }
    }
  }

  close(): void {
    for (const pooled of this.#idle.splice(0)) pooled.close();
    for (const folder of this.#locked) unlock(this.#store, folder);
    this.#locked.clear();
  }

  async #make(pooled: PooledWorktree): Promise<void> {
    const folder = path.dirname(pooled.worktree.dir);
    await mkdir(folder, { recursive: true, mode: 0o700 }).catch((cause: Error) => {
      if (isDiskFull(cause)) throw cause;
      throw new PawlError(
        "environment",
        `Cannot make a worktree in ${this.#filesFolder}: ${cause.message}`,
        "Set PAWL_WORKTREES to a folder that you can write to.",
        { cause },
      );
    });
    await pooled.reset();
  }

  #takeIdle(preferred?: string): PooledWorktree | undefined {
    const index = this.#idle.findIndex(({ worktree }) => worktree.dir === preferred);
    return index < 0 ? this.#idle.pop() : this.#idle.splice(index, 1)[0];
  }

  #takeFirstFree(): Promise<PooledWorktree> {
    for (let number = 1; ; number++) {
      const folder = path.join(this.#folder, String(number));
      if (!tryLock(this.#store, folder)) continue;
      this.#locked.add(folder);
      return this.#takeOver(folder);
    }
  }

  #takeOver(folder: string): Promise<PooledWorktree> {
    const files = path.join(this.#filesFolder, path.basename(folder));
    const taking = PooledWorktree.takeOver(this.#repository, folder, files).finally(() =>
      this.#takeOvers.delete(taking),
    );
    this.#takeOvers.add(taking);
    return taking;
  }
}
