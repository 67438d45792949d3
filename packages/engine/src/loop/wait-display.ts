import { isDeepStrictEqual } from "node:util";
import type { Waiting } from "../machines/run-events.ts";
import type { RunRecord } from "../store/record.ts";

/** Keeps the run's status in step with what admission waits for. A reviewer's wait is not its to end. */
export class WaitDisplay {
  readonly #record: RunRecord;
  #shown: Waiting | null = null;

  constructor(record: RunRecord) {
    this.#record = record;
  }

  show(waiting: Waiting | null): void {
    const record = this.#record;
    const isStale =
      record.row.snapshot.context.waiting === null || !isDeepStrictEqual(waiting, this.#shown);
    if (waiting === null && this.#shown !== null) record.sendToRun({ type: "run.continued" });
    else if (waiting !== null && isStale) record.sendToRun({ type: "run.waiting", ...waiting });
    this.#shown = waiting;
  }
}
