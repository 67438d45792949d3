import { resolveCommit } from "@pawl/git";
import { branchTip } from "../tip/find-tip.ts";
import type { ActiveRun } from "../run/active-run.ts";
import { concludeGoal } from "../sources/goal-run.ts";
import { planChanges } from "../sources/plan-changes.ts";
import { adoptTip } from "../tip/adopt.ts";
import { buildCandidate } from "./candidate.ts";
import { land } from "./land.ts";
import { planTrain, windowAfter, type Boarding, type TrainMove } from "./train.ts";
import { passJudgement } from "./verdict.ts";

/** Makes the moves that the train's planner asks for. It alone moves the branch, one move at a time. */
export class Conductor {
  readonly #run: ActiveRun;
  #window: number;

  constructor(run: ActiveRun) {
    this.#run = run;
    this.#window = run.settings.verifySlots;
  }

  nextMove(): TrainMove | null {
    const { record } = this.#run;
    return planTrain(record.tasks, record.tip, this.#window);
  }

  async make(move: TrainMove): Promise<void> {
    const run = this.#run;
    const { record } = run;
    switch (move.kind) {
      case "board":
        return board(run, move);
      case "restack":
        return record.write(() => {
          for (const { id, snapshot } of move.tasks)
            record.send(id, { type: "candidate.outdated", attempt: snapshot.context.attempt });
        });
      case "judge":
        await passJudgement(run, move);
        if (record.task(move.task.id)?.snapshot.value === "failed-note") this.#adjust(false);
        return;
      case "land":
        await land(run, move.task, move.candidate);
        if (record.task(move.task.id)?.snapshot.value === "committed") this.#adjust(true);
        // If it did not land after all, it catches up with any edit that it was spared.
        else record.applyPlan(planChanges(record.tasks, run.plan, new Map(), run.clock()));
    }
  }

  #adjust(landed: boolean): void {
    this.#window = windowAfter(this.#window, landed, this.#run.settings.verifySlots);
  }
}

async function board(run: ActiveRun, boarding: Boarding): Promise<void> {
  const { task, work, parent } = boarding;
  const { record } = run;
  const tip = await branchTip(run);
  // The task still waits afterwards, unless the new commits hold that very task.
  if (tip !== run.climbed?.commit) return adoptTip(run, tip);
  if (work.change === null && work.tag?.kind === "goal-met") return concludeGoal(run, task, tip);
  // After `pawl gc`, git may have collected a change that a cancelled run had kept.
  if (work.change && (await resolveCommit(run.git, work.change.commit)) === null) {
    record.send(task.id, { type: "change.discarded" });
    return;
  }

  let event = await buildCandidate(run, boarding);
  if (event.type === "candidate.failed" && parent !== tip) {
    // Only what has landed may fail a change: the candidates ahead of it may still fall.
    const onTip = await buildCandidate(run, { task, work, parent: tip, ahead: [] });
    const deferred = {
      type: "candidate.deferred",
      attempt: event.attempt,
      behind: parent,
    } as const;
    event = onTip.type === "candidate.failed" ? onTip : deferred;
  }
  record.send(task.id, event);
}
