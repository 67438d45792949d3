import { readdir } from "node:fs/promises";
import path from "node:path";
import { discard } from "../git/folders.ts";
import type { Repository } from "../git/repository.ts";
import { tryLock, unlock, withLock } from "../store/locks.ts";
import type { Store } from "../store/store.ts";
import { Slot } from "./slot.ts";

/**
 * A project's worktrees, shared by every run on the host. Recycling one is far cheaper than
 * making one. A slot stays with this pool until it is closed, or its process dies.
 */
export class Pool {
  readonly #store: Store;
  readonly #repository: Repository;
  readonly #folder: string;
  readonly #locked = new Set<string>();
  readonly #idle: Slot[] = [];
  readonly #takeOvers = new Set<Promise<Slot>>();
  #swept: Promise<void> | undefined;

  constructor(store: Store, repository: Repository, folder: string) {
    this.#store = store;
    this.#repository = repository;
    this.#folder = folder;
  }

  /**
   * Lends a slot with a sound worktree: the one in the folder `preferred`, if that is idle.
   * `commit` is only used if one has to be made.
   */
  async use<Result>(
    commit: string,
    action: (slot: Slot) => Promise<Result>,
    preferred?: string,
  ): Promise<Result> {
    // A dead engine may have left a process in a slot that this one will never need.
    await (this.#swept ??= this.salvage());
    const slot = this.#takeIdle(preferred) ?? (await this.#takeFirstFree());
    if (!(await slot.worktree.isSound())) {
      await slot.recordSetup(null);
      await withLock(this.#store, this.#folder, () => slot.worktree.create(commit));
    }
    // A slot that threw is not lent again: whoever takes it over next salvages it.
    const result = await action(slot);
    this.#idle.push(slot);
    return result;
  }

  /** Saves the changes of every attempt whose engine died. */
  async salvage(): Promise<void> {
    await this.forEachFree((folder) => this.#takeOver(folder));
    // A slot that was not free may be in the hands of another job, which is saving its change.
    await Promise.allSettled(this.#takeOvers);
  }

  /** Visits each slot that no living process has, with its lock held. */
  async forEachFree(
    visit: (folder: string, remove: () => Promise<void>) => Promise<unknown>,
  ): Promise<void> {
    for (const name of await readdir(this.#folder).catch(() => [])) {
      const folder = path.join(this.#folder, name);
      if (!/^\d+$/.test(name) || !tryLock(this.#store, folder)) continue;
      try {
        await visit(folder, () => this.#remove(folder));
      } finally {
        unlock(this.#store, folder);
      }
    }
  }

  close(): void {
    this.#idle.length = 0;
    for (const folder of this.#locked) unlock(this.#store, folder);
    this.#locked.clear();
  }

  async #remove(folder: string): Promise<void> {
    const slot = await Slot.takeOver(this.#repository, folder);
    await withLock(this.#store, this.#folder, () => slot.worktree.remove());
    discard(folder);
  }

  #takeIdle(preferred?: string): Slot | undefined {
    const index = this.#idle.findIndex(({ worktree }) => worktree.dir === preferred);
    return index < 0 ? this.#idle.pop() : this.#idle.splice(index, 1)[0];
  }

  #takeFirstFree(): Promise<Slot> {
    for (let number = 1; ; number++) {
      const folder = path.join(this.#folder, String(number));
      if (!tryLock(this.#store, folder)) continue;
      this.#locked.add(folder);
      return this.#takeOver(folder);
    }
  }

  #takeOver(folder: string): Promise<Slot> {
    const taking = Slot.takeOver(this.#repository, folder).finally(() =>
      this.#takeOvers.delete(taking),
    );
    this.#takeOvers.add(taking);
    return taking;
  }
}
