import { isDeepStrictEqual } from "node:util";
import type { Waiting } from "../machines/run-events.ts";
import type { RunRecord } from "../store/record.ts";

/**
 * Shows in the run's status what admission waits for. It ends only a wait that it has shown, since a
 * review that waits for its agent shows that in the same field.
 */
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
