import type { Ticket } from "../limits/host-slots.ts";
import type { SlowEffect } from "../machines/effect.ts";
import type { Task } from "../machines/task.ts";
import type { Watch } from "../ports/runner.ts";
import { askJudge } from "./ask-judge.ts";
import { checkCandidate, probeOwnChecks } from "./check.ts";
import { leaveNote } from "./note.ts";
import type { AttemptParts } from "./parts.ts";
import { review } from "./review.ts";
import { work } from "./work.ts";

/** Carries out a slow effect, and tells its task what came of it. A new attempt brings its slot. */
export type Perform = (
  task: Task,
  effect: SlowEffect,
  watch: Watch,
  ticket?: Ticket,
) => Promise<void>;

export function performer(parts: AttemptParts): Perform {
  return (task, effect, watch, ticket) => {
    switch (effect.kind) {
      case "probe":
        return probeOwnChecks(parts, task, effect.start, watch);
      case "work":
        return work(parts, task, effect.start, watch, ticket);
      case "check":
        return checkCandidate(parts, task, effect.candidate, watch);
      case "review":
        return review(parts, task, effect.work, effect.candidate, watch);
      case "ask-judge":
        return askJudge(parts, task, effect.work, effect.candidate, watch);
      case "note":
        return leaveNote(parts, task, effect.work, effect.failure, watch);
    }
  };
}
