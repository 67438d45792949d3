import {
  findRun,
  hasLiveOwner,
  listUnfinishedHandovers,
  OverBudget,
  Overtaken,
  runIntent,
  stopUnowned,
  withUnownedRun,
  type RunRow,
  type StopReason,
} from "@pawl/engine";
import { asPawlError, PawlError } from "@pawl/errors";
import { tidy } from "../gc/tidy.ts";
import type { Parts } from "../parts.ts";
import { checkForge } from "../shipping/start.ts";
import { tryToStart } from "../start/launch.ts";
import type { Prepared } from "../start/prepare.ts";
import { findProposal, listOpenProposals } from "../store/proposals.ts";
import type { ServiceLog } from "./log.ts";
import { answerProposal, planRun } from "./planning.ts";

interface Operation {
  controller: AbortController;
  /** False once nobody wants its result. A run that has started hears its own commands. */
  isWanted: () => boolean;
  ended: Promise<void>;
}

const lookEveryMs = 100;
/** After trouble that could not even be stored, such as a full disk. */
const restMs = 5000;
const tidyEveryMs = 3_600_000;

/** Carries out what the database says is the server's. So a restart needs no code of its own. */
export class Supervisor {
  readonly #parts: Parts;
  readonly #log: ServiceLog;
  readonly #since: number;
  readonly #operations = new Map<string, Operation>();
  readonly #resting = new Set<string>();
  #tidyAt = 0;
  readonly #timer = setInterval(() => this.#tick(), lookEveryMs);

  /** Runs that have lain untouched since before `since` are left to another server. */
  constructor(parts: Parts, log: ServiceLog, since: number) {
    this.#since = since;
    this.#parts = parts;
    this.#log = log;
  }

  /** Interrupts every operation. The next server takes them up. */
  async stop(): Promise<void> {
    clearInterval(this.#timer);
    const operations = [...this.#operations.values()];
    for (const { controller } of operations) controller.abort();
    await Promise.all(operations.map(({ ended }) => ended));
  }

  /** One new operation at a time, so that a restart with many runs still answers requests. */
  #tick(): void {
    const { store, clock } = this.#parts;
    const isFree = ({ id }: { id: string }): boolean =>
      !this.#operations.has(id) && !this.#resting.has(id);
    try {
      for (const operation of this.#operations.values())
        if (!operation.isWanted()) operation.controller.abort();
      if (this.#since === 0 && clock() >= this.#tidyAt) this.#tidy();
      const proposal = listOpenProposals(store).find(isFree);
      if (proposal)
        this.#launch(
          proposal.id,
          (signal) => answerProposal(this.#parts, proposal, signal),
          () => findProposal(store, proposal.id)?.state === "planning",
        );
      for (const { id, epoch } of listUnfinishedHandovers(store).filter(isFree)) {
        const row = findRun(store, id);
        // In another epoch the CLI has steered or taken it since the list was read.
        if (row?.epoch !== epoch) continue;
        if (row.updatedAt >= this.#since && !hasLiveOwner(row, clock())) return this.#takeUp(row);
      }
    } catch (error) {
      this.#log.error({ err: error }, "could not look for work");
    }
  }

  #tidy(): void {
    this.#tidyAt = this.#parts.clock() + tidyEveryMs;
    this.#launch("tidy", (signal) =>
      tidy(this.#parts, signal).catch((err: unknown) => this.#log.error({ err }, "could not tidy")),
    );
  }

  #takeUp(row: RunRow): void {
    const { id, handover } = row;
    const intent = runIntent(row.snapshot);
    // The pause or cancel was asked for just as its server ended. Taking the run and giving it back completes that.
    if (intent === "pausing" || intent === "cancelling")
      return void withUnownedRun(this.#parts, id, () => {});
    const spec = handover?.spec;
    if (spec === undefined) return this.#launch(id, (signal) => this.#drive(row, signal));
    const isQueued = (): boolean => findRun(this.#parts.store, id)?.state === "queued";
    this.#launch(id, (signal) => planRun(this.#parts, row, spec, signal), isQueued);
  }

  async #drive(row: RunRow, signal: AbortSignal): Promise<void> {
    const { id, checkout, handover } = row;
    const { maxIterations, maxDuration, noVerify } = handover ?? {};
    const flags = { maxIterations, maxDuration };
    const request = { cwd: checkout, runId: id, flags, noVerify, signal };
    // Whoever handed the run over may have a token that the server lacks.
    const check = (prepared: Prepared): Promise<string[]> =>
      checkForge(this.#parts, prepared, signal).catch((error: unknown) => {
        throw signal.aborted ? new Overtaken() : error;
      });
    const run = await tryToStart(this.#parts, request, {}, { served: row, check });
    const { branch, warnings } = run.opening;
    this.#log.info({ run: id, branch, warnings }, "run started");
    const { state, reason } = (await run.finished).status;
    this.#log.info({ run: id, state, reason }, "run ended");
  }

  #launch(
    id: string,
    work: (signal: AbortSignal) => Promise<void>,
    isWanted = (): boolean => true,
  ): void {
    const controller = new AbortController();
    const ended = work(controller.signal)
      .catch((error: unknown) => this.#fail(id, asPawlError(error)))
      .catch((error: unknown) => this.#log.error({ run: id, err: error }, "could not store a stop"))
      .finally(() => this.#operations.delete(id));
    this.#operations.set(id, { controller, isWanted, ended });
  }

  /** One run's trouble, even a fault in Pawl, stops that run and no other. */
  #fail(id: string, error: unknown): void {
    // Someone else has changed the run, and the next tick reads it again.
    if (error instanceof Overtaken) return;
    this.#resting.add(id);
    const rest = setTimeout(() => this.#resting.delete(id), restMs).unref();
    const isKnown = error instanceof PawlError;
    this.#log.error(
      { run: id, ...(isKnown ? { cause: error.message } : { err: error }) },
      "run cannot go on",
    );
    const wasStored = stopUnowned(this.#parts, id, {
      reason: reasonFor(error),
      message: isKnown ? error.message : `Internal error: ${(error as Error).message}`,
      cure: isKnown ? error.cure : "This is a fault in Pawl. The server's log says where.",
    });
    if (!wasStored) return;
    clearTimeout(rest);
    this.#resting.delete(id);
  }
}

function reasonFor(error: unknown): StopReason {
  if (error instanceof OverBudget) return "budget";
  return error instanceof PawlError && error.kind === "sign-in" ? "sign-in" : "environment";
}
