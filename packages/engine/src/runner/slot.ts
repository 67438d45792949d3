import { existsSync } from "node:fs";
import { stat } from "node:fs/promises";
import path from "node:path";
import { markerVariable, newMarker, reap } from "@pawl/process";
import { worktreePrefix } from "../git/refs.ts";
import type { Repository } from "../git/repository.ts";
import { Worktree } from "../git/worktree.ts";
import type { Change } from "../ports/runner.ts";
import type { Exposure } from "./caches.ts";
import { capture, type CaptureOrder } from "./capture.ts";
import type { SetupRecord } from "./setup.ts";
import { readState, writeState } from "./state-file.ts";

interface SlotState {
  /** Carried by every process that works here, git too. */
  marker: string;
  /** Set from before an agent starts until its change is safe under a ref. */
  owedCapture: CaptureOrder | null;
  setup: SetupRecord | null;
  exposure: Exposure | null;
}

/** One worktree of the pool, and what must be known about it after a crash. */
export class Slot {
  readonly worktree: Worktree;
  readonly #repository: Repository;
  readonly #file: string;
  #state: SlotState;

  private constructor(repository: Repository, folder: string, state: SlotState) {
    this.#repository = repository;
    this.#file = stateFile(folder);
    this.#state = state;
    const dir = path.join(folder, worktreePrefix + path.basename(folder));
    const env = { [markerVariable(state.marker)]: "1" };
    this.worktree = new Worktree(repository, dir, path.join(folder, "index"), env);
  }

  /** Ends what the last user left running and saves what it left changed. Hold its lock first. */
  static async takeOver(repository: Repository, folder: string): Promise<Slot> {
    const left = await readState<SlotState>(stateFile(folder));
    if (left) await reap(left.marker);
    // A new marker, since a dead engine's watchdog may still be hunting the old one.
    const state = { owedCapture: null, setup: null, exposure: null, ...left, marker: newMarker() };
    const slot = new Slot(repository, folder, state);
    await slot.#save({});
    await slot.capture();
    return slot;
  }

  get marker(): string {
    return this.#state.marker;
  }

  get setup(): SetupRecord | null {
    return this.#state.setup;
  }

  recordSetup(setup: SetupRecord | null): Promise<void> {
    return this.#save({ setup });
  }

  get exposure(): Exposure | null {
    return this.#state.exposure;
  }

  recordExposure(exposure: Exposure | null): Promise<void> {
    return this.#save({ exposure });
  }

  /** The time that a file written now would get, which lags the system's clock. */
  async diskTime(): Promise<number> {
    await this.#save({});
    return (await stat(this.#file)).ctimeMs;
  }

  oweCapture(order: CaptureOrder): Promise<void> {
    return this.#save({ owedCapture: order });
  }

  /** The same step ends an attempt and salvages a dead one. */
  async capture(): Promise<Change | null> {
    const order = this.#state.owedCapture;
    if (order === null) return null;
    const present = existsSync(this.worktree.dir) && existsSync(this.#repository.commonDir);
    const change = present ? await capture(this.#repository, this.worktree, order) : null;
    await this.#save({ owedCapture: null });
    return change;
  }

  async #save(changes: Partial<SlotState>): Promise<void> {
    const state = { ...this.#state, ...changes };
    await writeState(this.#file, state);
    this.#state = state;
  }
}

function stateFile(folder: string): string {
  return path.join(folder, "slot.json");
}
