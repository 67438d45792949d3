import { PawlError } from "@pawl/errors";
import type { Repository } from "@pawl/git";
import { findBookkeeping } from "../sources/bookkeeping.ts";
import { findCopies } from "../sources/copies.ts";
import type { Clock } from "../ports/clock.ts";
import type { Runner, Watch } from "../ports/runner.ts";
import type { Verifier } from "../ports/verifier.ts";
import type { RunSettings } from "../ports/settings.ts";
import { RunStop } from "../machines/stop.ts";
import { Tools } from "../ladder/tools.ts";
import { withUnownedRun } from "./unowned.ts";
import { reopen } from "./apply-commands.ts";
import { appendEvent } from "../store/events.ts";
import type { RunRow } from "../store/runs.ts";
import type { Store } from "../store/store.ts";
import { explainFailure } from "../machines/failure.ts";
import type { Task } from "../machines/task.ts";
import {
  checkFromNothing,
  mayHaveReused,
  repairFromNothing,
  type RedFromNothing,
} from "../tip/from-nothing.ts";

/** A run that is to be merged or sent for review, by a process that does not own it. */
export interface FinishOrder {
  /** For a merge, the checkout to merge into. */
  repository: Repository;
  store: Store;
  clock: Clock;
  row: RunRow;
  tasks: Task[];
  settings: RunSettings;
  verifier: Verifier;
  runner: Runner;
  watch: Watch;
  onNotice: (line: string) => void;
}

/**
 * Refuses a tip that is red from nothing. Gives the rungs that it has just passed, none if it had
 * passed before, and null if no check is owed.
 */
export async function assertHoldsFromNothing(
  order: FinishOrder,
  tip: string,
  command: "merge" | "pr",
): Promise<string[] | null> {
  const { repository, store, clock, row, tasks, settings } = order;
  if (!settings.verify || !mayHaveReused(row, tasks)) return null;
  const run = {
    ...order,
    git: repository.git,
    tools: await toolsOf(order),
    bookkeeping: await findBookkeeping(repository, tip, row.plan, settings.progressLog),
  };
  const untouched = command === "merge" ? "Nothing was merged." : "Nothing was pushed.";
  const result = await checkFromNothing(run, tip, order.watch, order.onNotice).catch(
    (error: unknown) => {
      if (!(error instanceof RunStop)) throw error;
      const cure = `Install it and run \`pawl ${command}\` again, or pass --no-verify.`;
      throw new PawlError("environment", `${untouched} ${error.message}`, cure);
    },
  );
  switch (result.kind) {
    case "not-owed":
      return null;
    case "passed-before":
      return [];
    case "passed":
      appendEvent(store, row.id, clock(), { type: "run.passed-from-nothing", commit: tip });
      return result.rungs.map(({ name }) => name);
    case "interrupted":
      throw new PawlError(
        "environment",
        `The check was interrupted. ${untouched}`,
        `Run \`pawl ${command}\` again.`,
      );
    case "red":
      throw new PawlError(
        "environment",
        explainFailure(
          `${row.branch} (${tip.slice(0, 7)}) is red when it is checked from nothing, as in a fresh clone. ${untouched}`,
          result.failure,
        ),
        `${handBack(order, result)} Then run \`pawl ${command}\` again. To go on with the branch as it is, pass --no-verify.`,
      );
  }
}

export async function toolsOf({ repository, verifier, settings }: FinishOrder): Promise<Tools> {
  const copies = await findCopies(repository, settings.copy);
  return new Tools(repository.git, verifier, settings, copies);
}

/** Gives the run its repair task, and says how that gets done. A live owner finds the failure itself. */
function handBack({ store, clock, row }: FinishOrder, red: RedFromNothing): string {
  let cure = "The run is live, and adds a task to mend this before it completes. Let it finish.";
  withUnownedRun(store, clock, row.id, (record) => {
    const { id, snapshot } = repairFromNothing({ record, clock }, red);
    if (snapshot.value === "skipped" || snapshot.value === "blocked") {
      cure = `The task ${id} was to mend it, and is ${snapshot.value}: \`pawl retry ${id}\` and \`pawl resume\` take it up again.`;
      return;
    }
    reopen(record);
    const doer = record.row.state === "queued" ? "the server" : "`pawl resume`";
    cure = `The task ${id} is to mend it, and ${doer} carries that out.`;
  });
  return cure;
}
