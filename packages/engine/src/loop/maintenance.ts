import { branchTip } from "../tip/find-tip.ts";
import type { ActiveRun } from "../run/active-run.ts";
import { runIntent } from "../machines/run-machine.ts";
import { adoptTip } from "../tip/adopt.ts";
import { isCheckpoint } from "../tip/climbed.ts";
import { sync } from "../tip/sync.ts";
import { Retention } from "./retention.ts";

/** What a long run does now and then. Nothing lands meanwhile, but agents at work go on. */
export class Chores {
  readonly #run: ActiveRun;
  readonly #retention: Retention;
  #syncedAt = -Infinity;

  constructor(run: ActiveRun) {
    this.#run = run;
    this.#retention = new Retention(run);
  }

  next(): (() => Promise<void>) | null {
    const run = this.#run;
    const { snapshot } = run.record.row;
    const { syncEveryMs } = run.settings;
    const isSyncTime =
      syncEveryMs !== undefined &&
      run.clock() - this.#syncedAt >= syncEveryMs &&
      runIntent(snapshot) === "working";
    if (snapshot.context.syncAsked || isSyncTime)
      return () => sync(run).finally(() => (this.#syncedAt = run.clock()));
    if (isCheckpoint(run))
      return async () => adoptTip(run, await branchTip(run), { atCheckpoint: true });
    return this.#retention.isDue() ? () => this.#retention.prune() : null;
  }
}
