import { checkCandidate } from "../attempt/check.ts";
import { leaveNote } from "../attempt/note.ts";
import { review } from "../attempt/review.ts";
import { work } from "../attempt/work.ts";
import type { ActiveRun } from "../run/active-run.ts";
import { owedEffect } from "../machines/effect.ts";
import type { Flights } from "./running-effects.ts";

/** Starts the slow effects that tasks owe. The quick ones, which take turns, are the conductor's. */
export function launchEffects(run: ActiveRun, flights: Flights): void {
  for (const task of run.record.tasks) {
    const effect = owedEffect(task.snapshot);
    if (effect === null || flights.has(task.id)) continue;
    switch (effect.kind) {
      case "work":
        flights.launch(task, "work", (watch) => work(run, task, effect.start, watch));
        break;
      case "check":
        flights.launch(task, "check", (watch) =>
          checkCandidate(run, task, effect.candidate, watch),
        );
        break;
      case "review":
        flights.launch(task, "review", (watch) =>
          review(run, task, effect.work, effect.candidate, watch),
        );
        break;
      case "note":
        flights.launch(task, "note", (watch) =>
          leaveNote(run, task, effect.work, effect.failure, watch),
        );
        break;
      default:
    }
  }
}
