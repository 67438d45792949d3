import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import path from "node:path";
import type { Change } from "@pawl/engine";
import { discard, Worktree, worktreePrefix, type Repository } from "@pawl/git";
import { markerVariable, newMarker, reap } from "@pawl/process";
import { capture, type CaptureOrder } from "./capture.ts";
import { Copies } from "./copy/copies.ts";
import { Inventory, type SavedInventory } from "./inventory/inventory.ts";
import { outputsOf, type SetupRecord } from "./setup/record.ts";
import { readState, writeState } from "./state-file.ts";

/** Setup shares the rungs' set. */
export type CacheUser = "agent" | "rungs";

export interface CacheState {
  /** A digest of `keep`. */
  patterns: string;
  /** Whose set is in the worktree, if any is. */
  holder: CacheUser;
  /** The agents' set has been filled up from the other. */
  isSeeded: boolean;
}

/** Since when an attempt has had a worktree's caches within its reach. */
interface Exposure {
  id: string;
  /** By the disk's own clock. */
  since: number;
  /** Its candidate, once it has one. */
  commit: string | null;
}

interface SlotState {
  /** Carried by every process that works here, git too. */
  marker: string;
  /** The folder that the worktree is in. Pawl 0.1.0 did not say, and used the slot's own. */
  files?: string;
  /** Set from before an agent starts until its change is safe under a ref. */
  owedCapture: CaptureOrder | null;
  setup: SetupRecord | null;
  exposure: Exposure | null;
  cacheState: CacheState | null;
}

const nothingMade = { setup: null, exposure: null, cacheState: null };

/** One worktree of the pool, and what must be known about it after a crash. */
export class Slot {
  readonly worktree: Worktree;
  /** Beside the worktree, for what tools build up and no other worktree may share. It may not exist. */
  readonly caches: string;
  /** What setup's outputs should hold. It is empty until `lastSetup` is called. */
  readonly outputs: Inventory;
  readonly copies: Copies;
  /** A file that may be written, to learn the disk's time. */
  readonly stamp: string;
  readonly #repository: Repository;
  readonly #file: string;
  #state: SlotState;
  /** Names what `outputs` was last saved as or loaded from. */
  #inventory: string | undefined;

  private constructor(repository: Repository, folder: string, state: SlotState) {
    this.#repository = repository;
    this.#file = stateFile(folder);
    this.#state = state;
    const files = state.files ?? folder;
    this.caches = path.join(files, "caches");
    const dir = path.join(files, worktreePrefix + path.basename(folder));
    const env = { [markerVariable(state.marker)]: "1" };
    this.worktree = new Worktree(repository, dir, path.join(folder, "index"), env);
    this.stamp = path.join(folder, "stamp");
    this.outputs = new Inventory(dir, this.stamp);
    this.copies = new Copies(dir, this.stamp);
  }

  /**
   * Ends what the last user left running and saves what it left changed. Hold its lock first. A
   * worktree that is not in the folder `files` is then removed, to be made there.
   */
  static async takeOver(repository: Repository, folder: string, files: string): Promise<Slot> {
    const left = await readState<SlotState>(stateFile(folder));
    if (left) await reap(left.marker);
    // A new marker, since a dead engine's watchdog may still be hunting the old one.
    const state: SlotState = { owedCapture: null, ...nothingMade, ...left, marker: newMarker() };
    const slot = new Slot(repository, folder, state);
    await slot.update({});
    await slot.capture();
    if (state.files === files) return slot;

    await slot.remove();
    const moved = new Slot(repository, folder, { ...slot.#state, files });
    await moved.update({});
    return moved;
  }

  /** The folder that holds the worktree of the slot whose state is in `folder`. */
  static async filesOf(folder: string): Promise<string> {
    return (await readState<SlotState>(stateFile(folder)))?.files ?? folder;
  }

  /** Forgets and removes all that earlier jobs left, so that the next starts from nothing. */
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

  get state(): Readonly<SlotState> {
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

  /** The record of a setup that ended, if `outputs` can be made to go with it. */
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

  /** The same step ends an attempt and salvages a dead one. */
  async capture(): Promise<Change | null> {
    const order = this.#state.owedCapture;
    if (order === null) return null;
    const present = existsSync(this.worktree.dir) && existsSync(this.#repository.commonDir);
    const change = present ? await capture(this.#repository, this.worktree, order) : null;
    await this.update({ owedCapture: null });
    return change;
  }

  /** Stores the changes before they take effect. */
  async update(changes: Partial<SlotState>): Promise<void> {
    const state = { ...this.#state, ...changes };
    await writeState(this.#file, state);
    this.#state = state;
  }
}

function stateFile(folder: string): string {
  return path.join(folder, "slot.json");
}
