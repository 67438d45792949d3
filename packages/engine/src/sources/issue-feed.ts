import { PawlError } from "@pawl/errors";
import { RunStop } from "../machines/stop.ts";
import { trainStep } from "../machines/task-machine.ts";
import { isSettled, iterationsOf } from "../machines/task.ts";
import type { Clock } from "../ports/clock.ts";
import { ForgeError } from "../ports/forge.ts";
import type { Issue } from "../ports/tracker.ts";
import type { RunRecord } from "../store/record.ts";
import { heldIn, outdatedIn, storedIssues } from "./tracker.ts";

/** Reads a tracker's issues. It stops waiting at the signal. */
export type IssueReader = (signal?: AbortSignal) => Promise<Issue[]>;

export interface TrackerAccess {
  read: IssueReader;
  /** Nobody is there to hear a refusal, and the server looks again whatever becomes of the run. */
  isWatched: boolean;
}

const idleMs = 30_000;
/** Between two tasks, a long list is read less often, since each hundred issues is a request. */
const msPerIssue = 20;
const longestRestMs = 60_000;

interface Parts {
  record: RunRecord;
  clock: Clock;
  signal: AbortSignal;
}

/** Decides when a live run looks at its tracker again, and waits out one that is down. */
export class IssueFeed {
  readonly #parts: Parts;
  readonly #access: TrackerAccess;
  readonly #told = new Map<string, string>();
  #readAt = -Infinity;
  /** How far the run had come by then. */
  #progress = "";
  #failures = 0;
  #notBefore = 0;

  constructor(parts: Parts, access: TrackerAccess) {
    this.#parts = parts;
    this.#access = access;
  }

  /**
   * What to store in place of `stored`. While the tracker is down the run goes on with the issues
   * that it knows, but may not end, so with `isEnding` that gives null.
   */
  async next(stored: Buffer, isEnding: boolean): Promise<Buffer | null> {
    const { record, clock, signal } = this.#parts;
    const steps = record.tasks.flatMap(({ snapshot }) => trainStep(snapshot) ?? []);
    const progress = String([
      iterationsOf(record.tasks),
      record.tasks.filter(isSettled).length,
      steps,
    ]);
    const hasMoved = progress !== this.#progress;
    const pause = hasMoved ? record.tasks.length * msPerIssue : idleMs;
    const isShort = record.tasks.length <= 100;
    const age = clock() - this.#readAt;
    const isDue = age >= pause || (hasMoved && (isEnding || isShort)) || (isEnding && age >= 1000);
    if (this.#failures === 0 && !isDue) return stored;
    if (clock() < this.#notBefore) return isEnding ? null : stored;
    try {
      const fresh = storedIssues(await this.#access.read(signal), stored);
      if (this.#failures > 0) record.notice("info", "The tracker answers again.");
      [this.#readAt, this.#progress, this.#failures] = [clock(), progress, 0];
      this.#tellOfHeld(fresh);
      return fresh;
    } catch (error) {
      if (signal.aborted) return null;
      if (!(error instanceof PawlError)) throw error;
      if (isEnding && !isPassing(error) && this.#access.isWatched) return stored;
      if (isEnding && !isPassing(error))
        throw new RunStop({ reason: "environment", message: error.message, cure: error.cure });
      if (this.#failures++ === 0)
        record.notice(
          "warning",
          `${error.message} The run goes on with the issues that it knows, and does not end before it has read them again.`,
        );
      const rest = clock() + Math.min(longestRestMs, 500 * 2 ** this.#failures);
      this.#notBefore = Math.max(rest, (error instanceof ForgeError && error.retryAt) || 0);
      return isEnding ? null : stored;
    }
  }

  #tellOfHeld(bytes: Buffer): void {
    const { record } = this.#parts;
    for (const { id, why } of [...heldIn(bytes), ...outdatedIn(bytes)]) {
      if (this.#told.get(id) === why || record.task(id)?.snapshot.context.commit) continue;
      this.#told.set(id, why);
      record.announceTask(id);
    }
  }
}

export function isPassing(error: unknown): boolean {
  return error instanceof ForgeError && ["unreachable", "rate-limited"].includes(error.problem);
}
