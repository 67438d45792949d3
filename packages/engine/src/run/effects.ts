import { resolveCommit } from "../git/refs.ts";
import { buildCandidate } from "../landing/candidate.ts";
import { land } from "../landing/land.ts";
import { branchTip } from "../landing/reconcile.ts";
import { review } from "../landing/review.ts";
import { adoptTip } from "../landing/tip.ts";
import { verifyCandidate } from "../landing/verify.ts";
import type { Effect } from "../task/effect.ts";
import type { Work } from "../task/events.ts";
import type { Task } from "../task/task.ts";
import type { ActiveRun } from "./active-run.ts";
import { leaveNote } from "./note-effect.ts";
import { planChanges } from "./plan-changes.ts";
import { work } from "./work-effect.ts";

/** Does what a task's state owes, and tells its machine how that went. */
export async function perform(run: ActiveRun, task: Task, effect: Effect): Promise<void> {
  switch (effect.kind) {
    case "work":
      return work(run, task, effect.start);
    case "build":
      return build(run, task, effect.work);
    case "check":
      return verifyCandidate(run, task, effect.work, effect.candidate);
    case "review":
      return review(run, task, effect.work, effect.candidate);
    case "land":
      await land(run, task, effect.candidate);
      // If it did not land after all, it catches up with any edit that it was spared.
      if (run.record.task(task.id)?.snapshot.value !== "committed") {
        run.record.applyPlan(planChanges(run.record.tasks, run.plan, new Map(), run.clock()));
      }
      return;
    case "note":
      return leaveNote(run, task, effect.work, effect.failure);
  }
}

async function build(run: ActiveRun, task: Task, done: Work): Promise<void> {
  const tip = await branchTip(run);
  // The effect is still owed afterwards, unless the new commits hold this very task.
  if (tip !== run.climbed?.commit) return adoptTip(run, tip);
  // After `pawl gc`, git may have collected a change that a cancelled run had kept.
  if (done.change && (await resolveCommit(run.git, done.change.commit)) === null) {
    run.record.send(task.id, { type: "change.discarded" });
    return;
  }
  run.record.send(task.id, await buildCandidate(run, task, done));
}
