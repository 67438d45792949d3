import { existsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import {
  findRun,
  findShipment,
  listRuns,
  listSlices,
  setShippedTip,
  sliceStatuses,
  type LoggedEvent,
  type RunRow,
  type SliceStatus,
} from "@pawl/engine";
import { PawlError } from "@pawl/errors";
import { readBranch } from "@pawl/git";
import { configOf } from "../finishing/checker.ts";
import type { Parts } from "../parts.ts";
import { checkoutOf, nullIfKnown, selectRun } from "../select.ts";
import { shipsByItself } from "../shipping/settings.ts";
import { shipOnce, type Shipped, type ShipRequest } from "../shipping/ship.ts";
import { isAtWork, Passes } from "../shipping/watch.ts";
import type { ServiceLog } from "./log.ts";
import { isAnyUnderWay, isServersToShip, mayConcern } from "./shipping-owed.ts";
import { WakeUps } from "./wake-ups.ts";

interface Followed {
  controller: AbortController;
  wakeUps: WakeUps;
}

/** Between the first passes of a server that has just started, so that it still answers requests. */
const staggerMs = 100;

/** A command requeues a run that is the server's, and the supervisor starts it. */
const mayStart = (): boolean => false;

/** Makes the passes that the database says are owed. A run that is owed none costs nothing until its next event. */
export class Shipper {
  readonly #parts: Parts;
  readonly #log: ServiceLog;
  readonly #followed = new Map<string, Followed>();
  readonly #underWay = new Set<Promise<unknown>>();
  readonly #stopping = new AbortController();
  #since = Infinity;

  constructor(parts: Parts, log: ServiceLog) {
    this.#parts = parts;
    this.#log = log;
  }

  /** Runs that have lain untouched since before `since` are left to another server. */
  start(since: number): void {
    this.#since = since;
    this.#guard(undefined, () => {
      for (const { id } of listRuns(this.#parts.store))
        this.look(id, this.#followed.size * staggerMs);
    });
  }

  /** Interrupts every pass. The next server carries on. */
  async stop(): Promise<void> {
    this.#stopping.abort();
    await Promise.allSettled(this.#underWay);
  }

  /** Call it when a run has changed. */
  look(id: string, delayMs = 0): void {
    this.#guard(id, () => {
      const row = findRun(this.#parts.store, id);
      const followed = this.#followed.get(id);
      if (!row || !this.#isMine(row)) return followed?.controller.abort();
      if (followed || this.#stopping.signal.aborted || !this.#isOwed(row)) return;

      const [controller, wakeUps] = [new AbortController(), new WakeUps()];
      const signal = AbortSignal.any([controller.signal, this.#stopping.signal]);
      this.#followed.set(id, { controller, wakeUps });
      const following = sleep(delayMs, undefined, { signal })
        .then(() => this.#follow(row, wakeUps, signal))
        .catch((error: unknown) => signal.aborted || this.#report(id, error))
        .finally(() => {
          this.#followed.delete(id);
          // It may have been resumed while its last pass was being interrupted.
          if (controller.signal.aborted) this.look(id);
        });
      void this.#track(following);
    });
  }

  /** Something has happened in the repository at that address. */
  wake(repositoryUrl: string): void {
    for (const [id, { wakeUps }] of this.#followed)
      this.#guard(id, () => {
        const row = findRun(this.#parts.store, id);
        if (row && mayConcern(this.#slicesOf(row), repositoryUrl)) wakeUps.ask();
      });
  }

  /** One pass over any run. Only the server's end interrupts it, so whoever asked need not wait. */
  once(request: Omit<ShipRequest, "signal" | "watch">): Promise<Shipped> {
    const { signal } = this.#stopping;
    const manner = { waits: true, mayStart, isPatient: false };
    const pass = shipOnce(this.#parts, { ...request, signal }, {}, manner);
    return this.#track(pass).catch((error: unknown) => {
      if (!signal.aborted) throw error;
      throw new PawlError("environment", "The server is stopping.", "The next pass carries on.");
    });
  }

  async #follow(
    { id: runId, checkout }: RunRow,
    wakeUps: WakeUps,
    signal: AbortSignal,
  ): Promise<void> {
    const parts = this.#parts;
    const onEvent = (event: LoggedEvent): void => {
      // Any other event is in the run's own log.
      if (event.id === 0 && event.type === "notice")
        this.#log.warn({ run: runId, cause: event.message }, "shipping is held up");
    };
    const passes = new Passes(parts, { cwd: checkout, runId, signal }, { onEvent }, mayStart);
    while (!signal.aborted && this.#isOwed(passes.row)) {
      if (wakeUps.take(parts.clock())) this.#log.info({ run: runId }, "shipping early");
      const before = passes.row;
      const wasAtWork = isAtWork(parts, before);
      let shipped: Shipped | null = null;
      try {
        if (!(await this.#isStillWanted(before))) return;
        shipped = await passes.make();
      } catch (error) {
        if (!signal.aborted) this.#report(runId, error);
      }
      // A pass that was cut short may have seen the last merge, and still owe its sync.
      const isDone = shipped && !wasAtWork && !isAnyUnderWay(shipped.slices);
      setShippedTip(parts.store, runId, isDone ? before.tip : null);
      if (!this.#isOwed(passes.row)) return;

      await passes.rest(signal, () => {
        // A revision may be blocked or skipped between two looks, and leave the tip where it was.
        const { row } = passes;
        if (shipped && row.epoch !== before.epoch && !isAtWork(parts, row)) wakeUps.ask();
        return wakeUps.isDue(parts.clock());
      });
    }
  }

  /** Not if `ship` has been switched off, or the run thrown away. If its project cannot be read, the pass says why. */
  async #isStillWanted(seen: RunRow): Promise<boolean> {
    const [parts, root] = [this.#parts, seen.checkout];
    // Only files are read at first, since a run that ships by hand comes here with each of its events.
    const config = await configOf(parts, seen, { root }).catch(nullIfKnown);
    if (!(config && existsSync(root) ? shipsByItself(config) : seen.handover?.ships)) return false;
    if (isAtWork(parts, seen)) return true;
    const row = await selectRun(parts, { cwd: root, runId: seen.id });
    const repository = await checkoutOf(parts, row, [row.checkout]).catch(nullIfKnown);
    return !repository || (await readBranch(repository.git, row.branch)) !== null;
  }

  #isMine(row: RunRow): boolean {
    const hasShipped = findShipment(this.#parts.store, row.id) !== undefined;
    return row.updatedAt >= this.#since && isServersToShip(row, hasShipped);
  }

  #isOwed(row: RunRow): boolean {
    if (row.tip === null || !this.#isMine(row)) return false;
    const hasMoved = isAtWork(this.#parts, row) || row.tip !== row.handover?.shippedTip;
    return hasMoved || isAnyUnderWay(this.#slicesOf(row));
  }

  #slicesOf({ id, branch }: RunRow): SliceStatus[] {
    return sliceStatuses(branch, listSlices(this.#parts.store, id));
  }

  #track<Value>(promise: Promise<Value>): Promise<Value> {
    const forget = (): unknown => this.#underWay.delete(promise);
    this.#underWay.add(promise);
    promise.then(forget, forget);
    return promise;
  }

  #guard(id: string | undefined, action: () => void): void {
    try {
      action();
    } catch (error) {
      this.#report(id, error);
    }
  }

  /** One run's trouble, even a fault in Pawl, holds up that run's shipping and nothing else. */
  #report(id: string | undefined, error: unknown): void {
    const why = error instanceof PawlError ? { cause: error.message } : { err: error };
    this.#log.error({ run: id, ...why }, "could not ship");
  }
}
