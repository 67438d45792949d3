import { setTimeout as sleep } from "node:timers/promises";
import {
  findRun,
  hasLiveOwner,
  readStatus,
  type Outcome,
  type RunListener,
  type RunRow,
  type SliceStatus,
} from "@pawl/engine";
import { ForgeError } from "@pawl/engine/ports";
import { PawlError } from "@pawl/errors";
import { configOf } from "../finishing/checker.ts";
import type { Parts } from "../parts.ts";
import { checkoutOf, selectRun } from "../select.ts";
import type { Prepared } from "../start/prepare.ts";
import { forgeOf } from "../wiring/forge.ts";
import { destinationOf } from "./destination.ts";
import { shipEveryMs } from "./settings.ts";
import { shipOnce, type Shipped, type ShipRequest } from "./ship.ts";

/** A landing is a reason for an early pass, but a fast run must not use up the forge's rate limit. */
const shortestGapMs = 3000;

export function shipOrWatch(
  parts: Parts,
  request: ShipRequest,
  listener: RunListener,
): Promise<Shipped> {
  if (request.watch && request.dryRun)
    throw new PawlError("usage", "A dry run has nothing to watch.", "Give one of the two.");
  if (request.watch) return watch(parts, request, listener);
  return shipOnce(parts, request, listener, {
    waits: true,
    mayStart: () => true,
    isPatient: false,
  });
}

/** Makes passes until every slice is over and the run is at rest. */
async function watch(parts: Parts, request: ShipRequest, listener: RunListener): Promise<Shipped> {
  const { id: runId } = await selectRun(parts, request);
  // A run that has stopped short, as on its budget, would do so again in every pass.
  let stalledIn: number | undefined;
  const passes = new Passes(parts, { ...request, runId }, listener, (row) => {
    const isNew = row.epoch !== stalledIn;
    if (isNew) stalledIn = row.epoch + 1;
    return isNew;
  });
  for (let isFirst = true; ; isFirst = false) {
    const wasAtWork = isAtWork(parts, passes.row);
    const shipped = await passes.make({ throwsLasting: isFirst });
    const { row } = passes;
    if (shipped && !wasAtWork && !isAtWork(parts, row) && !hasMoreToCome(shipped.slices))
      return shipped;
    await passes.rest(request.signal);
    request.signal?.throwIfAborted();
  }
}

/** Whether anything that happens on the forge could still move one of them. */
function hasMoreToCome(slices: readonly SliceStatus[]): boolean {
  return slices.some(({ state, url }) => url !== null && state !== "merged" && state !== "closed");
}

/** Ships while a run in this process works, and once more when it has ended. */
export async function shipAlongside(
  parts: Parts,
  request: ShipRequest & { runId: string },
  listener: RunListener,
  ended: Promise<Outcome>,
): Promise<Outcome> {
  let mayStart = false;
  // A slice's climb would pass for one of the tip's.
  const passes = new Passes(parts, request, { onEvent: listener.onEvent }, () => mayStart);
  const over = new AbortController();
  const working = (async (): Promise<void> => {
    while (!over.signal.aborted) {
      await passes.make();
      await passes.rest(over.signal);
    }
  })();
  const [outcome] = await Promise.all([ended.finally(() => over.abort()), working]);
  if (request.signal?.aborted || outcome.status.state === "cancelled") return outcome;

  // A run that has met one of its limits is not started again for a revision.
  mayStart = ["complete", "blocked"].includes(outcome.status.state);
  const shipped = await passes.make();
  const status = readStatus(parts.store, passes.row, parts.clock());
  if (request.signal?.aborted) return { status, result: "interrupted" };
  if (outcome.result !== "complete") return { ...outcome, status };
  if (!shipped) return { status, result: "cannot-work" };
  return { status, result: status.state === "complete" ? "complete" : "stopped" };
}

/** Finds a missing token or repository before any agent is paid. What may pass by itself is only a warning. */
export async function tryForge(
  parts: Parts,
  { repository: { git }, settings, row }: Prepared,
  signal?: AbortSignal,
): Promise<string[]> {
  try {
    await destinationOf(git, await forgeOf(git, settings.config, parts.env, signal), row);
    return [];
  } catch (error) {
    if (!(error instanceof PawlError)) throw error;
    if (isPassing(error)) return [`${error.message} ${error.cure}`];
    throw new PawlError(error.kind, error.message, `${error.cure} Or pass --no-ship.`);
  }
}

/** A series of passes over one run, of which none waits for the run's owner. */
export class Passes {
  readonly #parts: Parts;
  readonly #request: ShipRequest & { runId: string };
  readonly #listener: RunListener;
  readonly #mayStart: (row: RunRow) => boolean;
  #seen: RunRow;
  #retry: boolean | undefined;
  #notBefore = 0;
  #said: string | null = null;

  constructor(
    parts: Parts,
    request: ShipRequest & { runId: string },
    listener: RunListener,
    mayStart: (row: RunRow) => boolean,
  ) {
    this.#parts = parts;
    this.#request = request;
    this.#listener = listener;
    this.#mayStart = mayStart;
    this.#retry = request.retry;
    this.#seen = this.row;
  }

  get row(): RunRow {
    return findRun(this.#parts.store, this.#request.runId) ?? this.#seen;
  }

  /** Null if it has failed. The listener then hears why, once for each cause. */
  async make({ throwsLasting = false } = {}): Promise<Shipped | null> {
    const [parts, { runId, signal }] = [this.#parts, this.#request];
    this.#seen = this.row;
    const isPatient = isAtWork(parts, this.#seen);
    const manner = { waits: false, mayStart: this.#mayStart, isPatient };
    try {
      const request = { ...this.#request, retry: this.#retry };
      const shipped = await shipOnce(parts, request, this.#listener, manner);
      [this.#retry, this.#said] = [false, null];
      return shipped;
    } catch (error) {
      if (signal?.aborted) return null;
      if (!(error instanceof PawlError) || (throwsLasting && !isPassing(error))) throw error;
      this.#notBefore = (error instanceof ForgeError && error.retryAt) || 0;
      const message = `Shipping is held up. ${error.message} ${error.cure}`;
      const at = new Date(parts.clock()).toISOString();
      if (message !== this.#said)
        this.#listener.onEvent?.({ id: 0, at, runId, type: "notice", level: "warning", message });
      this.#said = message;
      return null;
    }
  }

  /** Until the forge is due to be read again, something has landed, or the run has started or ended. */
  async rest(signal?: AbortSignal, isWoken = (): boolean => false): Promise<void> {
    const parts = this.#parts;
    const began = parts.clock();
    const everyMs = await checkoutOf(parts, this.#seen, [this.#seen.checkout, this.#request.cwd])
      .then((repository) => configOf(parts, this.#seen, repository))
      .then(shipEveryMs, () => shipEveryMs({}));
    const isDue = (): boolean => {
      const [now, { row }] = [parts.clock(), this];
      if (now < this.#notBefore) return false;
      if (now - began >= everyMs) return true;
      const hasMoved =
        row.tip !== this.#seen.tip || isAtWork(parts, row) !== isAtWork(parts, this.#seen);
      return isWoken() || (hasMoved && this.#said === null && now - began >= shortestGapMs);
    };
    while (!signal?.aborted && !isDue()) await sleep(200, undefined, { signal }).catch(() => {});
  }
}

export function isAtWork({ clock }: Parts, row: RunRow): boolean {
  return row.state === "queued" || hasLiveOwner(row, clock());
}

function isPassing(error: PawlError): boolean {
  return error instanceof ForgeError && ["unreachable", "rate-limited"].includes(error.problem);
}
