import { PawlError } from "@pawl/errors";
import type { Repository } from "@pawl/git";
import { Ladder } from "../ladder/ladder.ts";
import { Tools } from "../ladder/tools.ts";
import { SlottedRunner } from "../limits/slotted-runner.ts";
import { explainFailure, type Failure } from "../machines/failure.ts";
import { RunStop } from "../machines/stop.ts";
import type { Task } from "../machines/task.ts";
import type { Runner, Watch } from "../ports/runner.ts";
import type { RunSettings } from "../ports/settings.ts";
import type { Verifier } from "../ports/verifier.ts";
import { owedUndo } from "../reports/status.ts";
import { findBookkeeping } from "../sources/bookkeeping.ts";
import { findCopies } from "../sources/copies.ts";
import { appendEvent } from "../store/events.ts";
import type { Persistence } from "../store/record.ts";
import { findInputs, type RunRow } from "../store/runs.ts";
import {
  addRepairFromNothing,
  checkFromNothing,
  findFailure,
  type FromNothing,
  type RedFromNothing,
} from "../tip/from-nothing.ts";
import { owedClimb } from "../tip/owed-climb.ts";
import type { TipParts } from "../tip/parts.ts";
import { reopen, withUnownedRun } from "./ending.ts";

/** A run that is to be merged or sent for review, by a process that does not own it. */
export interface FinishParts extends Persistence {
  /** For a merge, the checkout to merge into. */
  repository: Repository;
  row: RunRow;
  tasks: Task[];
  settings: RunSettings;
  verifier: Verifier;
  runner: Runner;
  watch: Watch;
  onNotice: (line: string) => void;
}

type Checker = FinishParts & Pick<TipParts, "git" | "tools" | "ladder" | "bookkeeping">;

/** Adds what it takes to climb the run's ladder. */
export async function checkerFor(parts: FinishParts, tip: string): Promise<Checker> {
  const { repository, store, row, settings, verifier } = parts;
  const { git } = repository;
  const tools = new Tools(git, verifier, settings, await findCopies(repository, settings.copy));
  const bookkeeping = await findBookkeeping(repository, tip, row.plan, settings.progressLog);
  const runner = new SlottedRunner(parts.runner, store, repository, settings);
  const known = { baseline: null, failures: [], plan: findInputs(store, row.id)?.plan };
  const run = { row };
  const ladder = new Ladder({ git, runner, tools, settings, bookkeeping, run, known: () => known });
  return { ...parts, git, tools, ladder, bookkeeping };
}

/**
 * Refuses a tip that is red from nothing, or red under rungs that have yet to see it. Gives the rungs
 * that it has just passed, none if it had passed before, and null if no check is owed. With
 * `climbsLater` the caller is about to climb a person's commits itself.
 */
export async function assertTipPasses(
  parts: FinishParts,
  tip: string,
  command: "merge" | "pr",
  { climbsLater = false } = {},
): Promise<string[] | null> {
  const { store, clock, row, settings } = parts;
  const untouched = command === "merge" ? "Nothing was merged." : "Nothing was pushed.";
  const undo = owedUndo(row);
  if (undo) throw new PawlError("environment", `${undo.message} ${untouched}`, undo.cure);
  if (!settings.verify) return null;
  const checker = await checkerFor(parts, tip);
  const result = await checkTip(checker, tip, climbsLater).catch((error: unknown) => {
    if (!(error instanceof RunStop)) throw error;
    const cure = `Install it and run \`pawl ${command}\` again, or pass --no-verify.`;
    throw new PawlError("environment", `${untouched} ${error.message}`, cure);
  });
  const refusal = (failure: Failure, how: string, cure: string): PawlError =>
    new PawlError(
      "environment",
      explainFailure(`${row.branch} (${tip.slice(0, 7)}) is red ${how}. ${untouched}`, failure),
      `${cure} Then run \`pawl ${command}\` again. To go on with the branch as it is, pass --no-verify.`,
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
      throw refusal(
        result.failure,
        "when it is checked from nothing, as in a fresh clone",
        handBack(parts, result),
      );
    case "left-out":
      throw refusal(
        result.failure,
        "under the whole ladder",
        "`pawl resume` adds a task to mend it, as a live run does before it completes.",
      );
    case "not-ours":
      throw refusal(result.failure, "under the whole ladder", `Commit a fix on ${row.branch}.`);
  }
}

const owedBecause = {
  "left-out": "some rungs were skipped or narrowed on the way",
  "not-ours": "it ends in commits that this run has not verified",
};

/** The check from nothing climbs the whole ladder, so it also settles any other climb that is owed. */
async function checkTip(
  checker: Checker,
  tip: string,
  climbsLater: boolean,
): Promise<FromNothing | { kind: keyof typeof owedBecause; failure: Failure }> {
  const { row, tasks, tools, watch, onNotice } = checker;
  const result = await checkFromNothing(checker, checker, tip, onNotice);
  if (result.kind !== "not-owed") return result;
  // Under the ratchet the caller's climb allows the tip's failures, so it cannot stand in for a skipped rung.
  const owed = await owedClimb(checker, checker, climbsLater ? (row.tip ?? tip) : tip);
  const rungs = await tools.finalLadder(tip, tasks);
  if (owed === null || (climbsLater && owed === "not-ours") || rungs.length === 0) return result;

  onNotice(
    `Climbing the whole ladder on ${row.branch} (${tip.slice(0, 7)}), since ${owedBecause[owed]}.`,
  );
  const failure = await findFailure(checker, checker, tip, rungs);
  if (watch.signal.aborted) return { kind: "interrupted" };
  return failure ? { kind: owed, failure } : { kind: "passed", rungs };
}

/** Gives the run its repair task, and says how that gets done. A live owner finds the failure itself. */
function handBack(parts: FinishParts, red: RedFromNothing): string {
  let cure = "The run is live, and adds a task to mend this before it completes. Let it finish.";
  withUnownedRun(parts, parts.row.id, (record) => {
    const { id, snapshot } = addRepairFromNothing(record, red);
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
