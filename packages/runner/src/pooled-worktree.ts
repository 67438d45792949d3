import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import path from "node:path";
import type { Change } from "@pawl/engine/ports";
import { discard, FolderGone, Worktree, worktreePrefix, type Repository } from "@pawl/git";
import { markerVariable, newMarker, reap } from "@pawl/process";
import { capture, type CaptureOptions } from "./capture.ts";
import { Copies } from "./copy/copies.ts";
import { Inventory, type SavedInventory } from "./inventory/inventory.ts";
import { outputsOf, type SetupRecord } from "./setup/record.ts";
import { readState, writeState } from "./state-file.ts";

/** Who a set of caches belongs to. Setup uses the same set as the rungs. */
export type CacheUser = "agent" | "rungs";

export interface CacheState {
  /** A digest of `keep`. */
  patterns: string;
  /** Whose set is in the worktree, if any is. */
  holder: CacheUser;
  /** The agents' set has been brought up to date from the rungs' set. */
  isSeeded: boolean;
}

/** Records since when an attempt could write to the caches, so that its writes can be removed. */
interface Exposure {
  id: string;
  /** The time by the disk's clock, as `diskTime` gives it. */
  since: number;
  /** Its candidate, once it has one. */
  commit: string | null;
}

interface PooledState {
  /** Every process that works here carries it, git too, so that survivors can be ended. */
  marker: string;
  /** The folder that holds the worktree. Pawl 0.1.0 did not store it, and used the state's folder. */
  files?: string;
  /** Set from before an agent starts until its change is safe under a ref. */
  owedCapture: CaptureOptions | null;
  setup: SetupRecord | null;
  exposure: Exposure | null;
  cacheState: CacheState | null;
}

const nothingMade = { setup: null, exposure: null, cacheState: null };

/** One worktree of the pool, and what must be known about it after a crash. */
export class PooledWorktree {
  readonly worktree: Worktree;
  /** Beside the worktree, for what tools build up and no other worktree may share. It may not exist. */
  readonly caches: string;
  /** What setup's outputs should hold. It is empty until `lastSetup` is called. */
  readonly outputs: Inventory;
  readonly copies: Copies;
  /** A file that may be written, to learn the disk's time. */
  readonly clockFile: string;
  readonly #repository: Repository;
  readonly #file: string;
  #state: PooledState;
  /** The id of the saved inventory that `outputs` matches. */
  #inventory: string | undefined;

  private constructor(repository: Repository, folder: string, state: PooledState) {
    this.#repository = repository;
    this.#file = stateFile(folder);
    this.#state = state;
    const files = state.files ?? folder;
    this.caches = path.join(files, "caches");
    const dir = path.join(files, worktreePrefix + path.basename(folder));
    const env = { [markerVariable(state.marker)]: "1" };
    this.worktree = new Worktree(repository, dir, path.join(folder, "index"), env);
    this.clockFile = path.join(folder, "stamp");
    this.outputs = new Inventory(dir, this.clockFile);
    this.copies = new Copies(dir, this.clockFile);
  }

  /**
   * Ends the processes that the last owner left, and saves its change. Hold the lock first. If the
   * worktree is not in the folder `files`, it is then removed, so that it is made again there.
   */
  static async takeOver(
    repository: Repository,
    folder: string,
    files: string,
  ): Promise<PooledWorktree> {
    const left = await readState<PooledState>(stateFile(folder));
    if (left) await reap(left.marker);
    // The marker is new, since a dead engine's watchdog may still be killing by the old one.
    const state: PooledState = { owedCapture: null, ...nothingMade, ...left, marker: newMarker() };
    const pooled = new PooledWorktree(repository, folder, state);
    await pooled.update({});
    if (existsSync(repository.commonDir)) await pooled.capture();
    if (state.files === files) return pooled;

    await pooled.remove();
    const moved = new PooledWorktree(repository, folder, { ...pooled.#state, files });
    await moved.update({});
    return moved;
  }

  /** The folder that holds the worktree whose state is in `folder`. */
  static async filesOf(folder: string): Promise<string> {
    return (await readState<PooledState>(stateFile(folder)))?.files ?? folder;
  }

  /** Removes all that earlier requests left, so that the next one starts from nothing. */
  async reset(): Promise<void> {
    this.close();
    await this.update(nothingMade);
    discard(this.caches);
    await this.worktree.empty();
  }

  async remove(): Promise<void> {
    this.close();
    await this.update(nothingMade);
    await this.worktree.remove();
    const files = path.dirname(this.worktree.dir);
    discard(files === path.dirname(this.#file) ? this.caches : files);
  }

  /** Stops watching its files. */
  close(): void {
    this.outputs.clear();
    this.copies.clear();
    this.#inventory = undefined;
  }

  get state(): Readonly<PooledState> {
    return this.#state;
  }

  /** The paths that the last setup made. */
  get outputPaths(): string[] {
    return outputsOf(this.#state.setup?.steps ?? []);
  }

  /** Records a setup that has ended, with `outputs` as it is now. */
  async saveSetup(setup: SetupRecord): Promise<void> {
    const inventory = (this.#inventory = randomUUID());
    await writeState(this.#inventoryFile, { inventory, ...this.outputs.save() });
    await this.update({ setup: { ...setup, inventory } });
  }

  /** The record of the last finished setup, with `outputs` loaded to match. Null if either is lost. */
  async lastSetup(): Promise<Required<SetupRecord> | null> {
    const { steps = [], tree, inventory } = this.#state.setup ?? {};
    if (inventory !== undefined && inventory !== this.#inventory) {
      const saved = await readState<SavedInventory & { inventory: string }>(this.#inventoryFile);
      if (saved) this.outputs.restore(saved);
      this.#inventory = saved?.inventory;
    }
    if (tree && inventory && inventory === this.#inventory) return { steps, tree, inventory };
    this.outputs.clear();
    return null;
  }

  get #inventoryFile(): string {
    return path.join(path.dirname(this.#file), "outputs.json");
  }

  /** Captures the owed change, both when an attempt ends and after it has crashed. */
  async capture(): Promise<Change | null> {
    const options = this.#state.owedCapture;
    if (options === null) return null;
    // It stays owed, since the project may only have moved.
    if (!existsSync(this.#repository.commonDir)) throw new FolderGone(this.#repository.root);
    const present = existsSync(this.worktree.dir);
    const change = present ? await capture(this.#repository, this.worktree, options) : null;
    await this.update({ owedCapture: null });
    return change;
  }

  /** Stores the changes before they take effect. */
  async update(changes: Partial<PooledState>): Promise<void> {
    const state = { ...this.#state, ...changes };
    await writeState(this.#file, state);
    this.#state = state;
  }
}

function stateFile(folder: string): string {
  return path.join(folder, "slot.json");
}
