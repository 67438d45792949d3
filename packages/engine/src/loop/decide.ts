import type { Plan } from "@pawl/plan";
import { ownChecks } from "../attempt/check.ts";
import { codemodOf, kindOf } from "../kinds/kind-of.ts";
import type { AgentCalls } from "../limits/agent-calls.ts";
import { owedStart } from "../machines/effect.ts";
import type { RunEvent, Waiting } from "../machines/run-events.ts";
import { runIntent } from "../machines/run-machine.ts";
import { iterationsOf, type Task } from "../machines/task.ts";
import type { RunSettings } from "../ports/settings.ts";
import type { RunView } from "../store/record.ts";
import type { Scope } from "../store/stored.ts";
import { inProgressOf } from "./in-progress.ts";
import type { RunningEffects } from "./running-effects.ts";
import { endingAtRest, nextMove } from "./schedule.ts";
import { stopForStreaks, type Streaks } from "./streaks.ts";

export type Decision =
  | { kind: "resubmit" | "probe" | "codemod" | "attempt"; task: Task }
  | { kind: "rest"; waiting: Waiting }
  /** `roomLeft`: an edit to the plan could give a free slot something to do. */
  | { kind: "wait"; roomLeft: boolean }
  | { kind: "end"; event: RunEvent; next?: Task };

/** What a decision depends on, besides the run itself. */
export interface Circumstances {
  settings: Pick<RunSettings, "parallel" | "keepGoing" | "review" | "verify" | "codemodFor">;
  scope?: Scope | null;
  plan: Plan;
  calls: Pick<AgentCalls, "budgetStop" | "waitBefore">;
  /** The tasks that have an effect under way, and the stop that an effect has asked for. */
  running: Pick<RunningEffects, "taskIds" | "stop">;
  streaks: Streaks;
  lastIteration: number;
}

/** What the schedule and the run's limits allow right now. It changes nothing. */
export function decide({ row, tasks }: RunView, given: Circumstances): Decision {
  const { settings, plan, calls, running, streaks, scope } = given;
  const intent = runIntent(row.snapshot);
  const inProgress = inProgressOf(tasks, running.taskIds, settings.parallel);
  if (inProgress.isFull || intent === "cancelling") return { kind: "wait", roomLeft: false };
  // Whatever ends the run, the tasks that are under way are finished first.
  const end = (event: RunEvent, next?: Task): Decision =>
    inProgress.busy.length > 0 ? { kind: "wait", roomLeft: true } : { kind: "end", event, next };

  if (running.stop) return end({ type: "run.stopped", ...running.stop });
  const keepGoing = settings.keepGoing ?? (plan.declaresDependencies || settings.parallel > 1);
  const chosen = scope && new Set(scope.tasks);
  // A repair or a merge is in the way of the chosen tasks too.
  const isInScope = ({ id, spec }: Task): boolean =>
    !chosen || chosen.has(id) || kindOf(spec).mendsTip;
  const move = nextMove(tasks, keepGoing || Boolean(scope), inProgress, isInScope);
  if (move.kind === "complete") return end({ type: "run.completed" });
  if (move.kind === "none" && scope)
    return end({ type: "run.stopped", reason: scope.isSample ? "sampled" : "only" });
  if (move.kind === "none") return end(endingAtRest(tasks));
  if (intent === "pausing") return end({ type: "run.paused" });

  const { task } = move;
  const hasOwnChecks = settings.verify && ownChecks(plan, task).length > 0;
  const kind = owedStart(task.snapshot, hasOwnChecks, codemodOf(settings, task.spec));
  const spent = calls.budgetStop();
  // A kept change costs nothing more, unless it has a reviewer to wait for.
  if (kind === "resubmit" && !(spent && settings.review)) return { kind, task };
  const stillRed = kindOf(task.spec).startsRed ? 0 : streaks.stillRed;
  // How many tasks of a sample fail is what it is there to find out.
  const exhaustedTasks = scope ? 0 : streaks.exhaustedTasks;
  const stop = spent ?? stopForStreaks({ ...streaks, stillRed, exhaustedTasks });
  if (stop) return end({ type: "run.stopped", ...stop }, task);
  const working = inProgress.busy.filter(({ snapshot }) => snapshot.value === "running");
  if (iterationsOf(tasks) + working.length >= given.lastIteration)
    return end({ type: "run.stopped", reason: "max-iterations" });

  const waiting = kind === "codemod" ? null : calls.waitBefore(task);
  return waiting ? { kind: "rest", waiting } : { kind, task };
}
