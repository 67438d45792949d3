import type { LoggedEvent, Notice, SliceChanged } from "../machines/run-events.ts";
import type { SliceEvent } from "../machines/slice-events.ts";
import { homesOf, sliceMachine, sliceState, type Slice } from "../machines/slice-machine.ts";
import { advance, initialSnapshot } from "../machines/snapshot.ts";
import type { Clock } from "../ports/clock.ts";
import { appendEvent } from "../store/events.ts";
import type { Persistence, RunView } from "../store/record.ts";
import { findRun, type RunRow } from "../store/runs.ts";
import { deleteSlice, listSlices, saveSlice } from "../store/slices.ts";
import type { Store } from "../store/store.ts";
import { listTasks } from "../store/tasks.ts";

export interface SliceListener {
  onEvent?: (event: LoggedEvent) => void;
  /** Called in the transaction that blocks a slice, so that no news is lost. */
  onBlocked?: (sliceId: string) => void;
  announceTask?: Persistence["announceTask"];
}

interface Parts extends SliceListener {
  store: Store;
  clock: Clock;
  /** Nothing is stored. */
  isDry?: boolean;
}

/** A run's slices, for the process that holds its shipping lock. A state is stored before its effect starts. */
export class SliceRecord {
  readonly store: Store;
  readonly isDry: boolean;
  readonly #parts: Parts;
  readonly #slices: Map<string, Slice>;
  readonly #fresh = initialSnapshot(sliceMachine);
  #run: RunView;
  #homes: Map<string, Slice> | null = null;
  #lastNumber = 0;

  constructor(parts: Parts, row: RunRow) {
    this.store = parts.store;
    this.isDry = parts.isDry ?? false;
    this.#parts = parts;
    this.#slices = new Map(listSlices(parts.store, row.id).map((slice) => [slice.id, slice]));
    this.#run = { row, tasks: [] };
  }

  /** As `lookAtRun` last saw it. Its owner may have moved on. */
  get run(): RunView {
    return this.#run;
  }

  lookAtRun(): RunView {
    const row = findRun(this.store, this.#run.row.id) ?? this.#run.row;
    return (this.#run = { row, tasks: listTasks(this.store, row.id) });
  }

  now(): number {
    return this.#parts.clock();
  }

  get slices(): Slice[] {
    return [...this.#slices.values()];
  }

  get homes(): ReadonlyMap<string, Slice> {
    return (this.#homes ??= homesOf(this.slices));
  }

  get(id: string): Slice {
    const slice = this.#slices.get(id);
    if (!slice) throw new Error(`There is no ${id}`);
    return slice;
  }

  add(event: Extract<SliceEvent, { type: "slice.filled" }>): string {
    // Always the highest number, since the later of two slices has a commit that both name.
    if (this.#lastNumber === 0)
      for (const id of this.#slices.keys())
        this.#lastNumber = Math.max(this.#lastNumber, Number(id.slice("slice-".length)));
    const id = `slice-${++this.#lastNumber}`;
    this.#slices.set(id, { id, snapshot: this.#fresh });
    this.send(id, event);
    return id;
  }

  remove(id: string): void {
    if (!this.isDry) deleteSlice(this.store, this.#run.row.id, id);
    this.#slices.delete(id);
    this.#homes = null;
    this.#lastNumber = 0;
  }

  /** With `news`, a sentence that follows the slice's id, users hear of it. */
  send(id: string, event: SliceEvent, news?: string): void {
    const before = this.get(id).snapshot;
    const snapshot = advance(sliceMachine, before, event);
    if (snapshot === null) throw new Error(`${id} is ${before.value}, and takes no ${event.type}`);
    const slice = { id, snapshot };
    this.write(() => {
      if (!this.isDry) saveSlice(this.store, this.#run.row.id, slice);
      const [state, url = null] = [sliceState(snapshot), snapshot.context.pull?.url];
      if (news)
        this.#log({ type: "slice.changed", slice: { id, state, url }, message: `${id} ${news}` });
      if (news && event.type === "slice.blocked") this.#parts.onBlocked?.(id);
      for (const { task } of news && !this.isDry ? snapshot.context.members : [])
        if (task !== null) this.#parts.announceTask?.(this.#run.row, task);
    });
    this.#slices.set(id, slice);
    this.#homes = null;
  }

  notice(level: Notice["level"], message: string): void {
    this.#log({ type: "notice", level, message });
  }

  write(change: () => void): void {
    if (this.isDry) change();
    else this.store.write(change);
  }

  #log(body: Notice | SliceChanged): void {
    const { isDry, clock, onEvent } = this.#parts;
    if (isDry) return;
    const event = appendEvent(this.store, this.#run.row.id, clock(), body);
    onEvent?.(event);
  }
}
