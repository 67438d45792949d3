import type { Watch } from "../ports/runner.ts";
import type { HostLimits } from "../ports/settings.ts";
import { evictIfGone } from "../store/eviction.ts";
import { thisProcess } from "../store/holder.ts";
import type { Store } from "../store/store.ts";
import {
  deleteTicket,
  insertTicket,
  isGranted,
  listTickets,
  updateTicket,
  type SlotKind,
} from "../store/tickets.ts";
import { limitsNow } from "./budget.ts";
import { shareOut } from "./fair-share.ts";

/** A place in the line for a slot, and then the slot. */
export interface Ticket {
  isGranted: boolean;
  /** Resolves on the grant or the release, whichever is first. */
  settled: Promise<void>;
  /** Gives up the slot or the place. It may be called twice. */
  release(): void;
}

export const noLimit: Ticket = { isGranted: true, settled: Promise.resolve(), release() {} };

const lookEveryMs = 200;
/** That often, the slots of processes that have died are taken back. */
const sweepEveryMs = 2000;

/** By store and ticket. A waiter in this process hears of its grant at once, and others look. */
const waiters = new WeakMap<Store, Map<number, () => void>>();
/** By store. One sweep serves every waiter in this process. */
const sweptAt = new WeakMap<Store, Partial<Record<SlotKind, number>>>();

/** One project's way to the slots that all processes on the host share. */
export class HostSlots {
  readonly #store: Store;
  readonly #repository: string;
  readonly #configured: HostLimits;
  readonly #waiters: Map<number, () => void>;

  constructor(store: Store, repository: string, configured: HostLimits) {
    this.#store = store;
    this.#repository = repository;
    this.#configured = configured;
    this.#waiters = waiters.get(store) ?? new Map<number, () => void>();
    waiters.set(store, this.#waiters);
  }

  queueFor(kind: SlotKind): Ticket {
    const store = this.#store;
    if (this.#limit(kind) === Infinity) return noLimit;

    let id = 0;
    this.#share(kind, () => {
      const holder = thisProcess();
      store.presence.show(holder);
      const turn = Math.max(0, ...listTickets(store, kind).map((ticket) => ticket.turn)) + 1;
      const repository = this.#repository;
      id = insertTicket(store, { kind, repository, holder, turn, granted: false });
    });
    return this.#await(kind, id);
  }

  /** Waits for a slot. An abort ends the wait, and then the action starts nothing. */
  async use<Result>(
    kind: SlotKind,
    watch: Watch,
    action: () => Promise<Result>,
    ticket = this.queueFor(kind),
  ): Promise<Result> {
    const giveUp = (): void => {
      if (!ticket.isGranted) ticket.release();
    };
    watch.signal.addEventListener("abort", giveUp);
    try {
      if (!ticket.isGranted && !watch.signal.aborted) {
        watch.onProgress({ type: "turn.awaited", what: `one of the host's ${kind} slots` });
        await ticket.settled;
      }
      return await action();
    } finally {
      watch.signal.removeEventListener("abort", giveUp);
      ticket.release();
    }
  }

  #await(kind: SlotKind, id: number): Ticket {
    let isReleased = false;
    let settle = (): void => {};
    const stopWaiting = (): void => {
      clearInterval(timer);
      this.#waiters.delete(id);
      settle();
    };
    const ticket: Ticket = {
      isGranted: false,
      settled: new Promise((resolve) => (settle = resolve)),
      release: () => {
        if (isReleased) return;
        isReleased = true;
        stopWaiting();
        this.#persistently(() => this.#share(kind, () => deleteTicket(this.#store, id)));
      },
    };
    const look = (): void => {
      ticket.isGranted = isGranted(this.#store, id);
      if (ticket.isGranted) stopWaiting();
    };
    const timer = setInterval(() => {
      try {
        this.#sweepIfDue(kind);
        look();
      } catch {
        // The run's own heartbeat meets the same trouble with the database, and ends the wait.
      }
    }, lookEveryMs);
    this.#waiters.set(id, look);
    look();
    return ticket;
  }

  #sweepIfDue(kind: SlotKind): void {
    const [last, now] = [sweptAt.get(this.#store), performance.now()];
    if (now - (last?.[kind] ?? -Infinity) < sweepEveryMs) return;
    sweptAt.set(this.#store, { ...last, [kind]: now });
    this.#share(kind);
  }

  /** A server outlives a full disk, and a slot that it never gave back would be lost to everyone. */
  #persistently(write: () => void): void {
    try {
      write();
    } catch {
      setTimeout(() => this.#persistently(write), 5000).unref();
    }
  }

  #share(kind: SlotKind, change = (): void => {}): void {
    const store = this.#store;
    const changed = store.write(() => {
      change();
      const holders = new Map(
        listTickets(store, kind).map(({ holder }) => [JSON.stringify(holder), holder]),
      );
      for (const holder of holders.values()) evictIfGone(store, holder);
      const shared = shareOut(listTickets(store, kind), this.#limit(kind));
      for (const ticket of shared) updateTicket(store, ticket);
      return shared;
    });
    for (const { id, granted } of changed) if (granted) this.#waiters.get(id)?.();
  }

  #limit(kind: SlotKind): number {
    const { slots, verifySlots } = limitsNow(this.#store, this.#configured);
    return (kind === "agent" ? slots : verifySlots) ?? Infinity;
  }
}
