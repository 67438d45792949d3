import { agentAtHand, budgetStop, waitingFor } from "../limits/agent-calls.ts";
import type { ActiveRun } from "../run/active-run.ts";
import type { RunEvent, Waiting } from "../machines/run-events.ts";
import { runIntent } from "../machines/run-machine.ts";
import { stopForStreaks } from "./streaks.ts";
import { dailyCapReached } from "../limits/host-limits.ts";
import { iterationsOf, type Task } from "../machines/task.ts";
import type { Flights } from "./running-effects.ts";
import { nextMove } from "./schedule.ts";
import { trafficOf } from "./in-progress.ts";

export type Decision =
  | { kind: "start" | "resubmit"; task: Task }
  | { kind: "rest"; waiting: Waiting }
  /** `roomLeft`: an edit to the plan could give a free slot something to do. */
  | { kind: "wait"; roomLeft: boolean }
  | { kind: "end"; event: RunEvent; next?: Task };

/** What the schedule and the run's limits allow right now. It changes nothing. */
export function decide(run: ActiveRun, flights: Flights, lastIteration: number): Decision {
  const { record, settings } = run;
  const { tasks } = record;
  const traffic = trafficOf(tasks, flights.taskIds, settings.parallel);
  if (traffic.isFull) return { kind: "wait", roomLeft: false };
  // Whatever ends the run, what is in flight is seen through first.
  const end = (event: RunEvent, next?: Task): Decision =>
    traffic.busy.length > 0 ? { kind: "wait", roomLeft: true } : { kind: "end", event, next };

  if (flights.stop) return end({ type: "run.stopped", ...flights.stop });
  const keepGoing = settings.keepGoing ?? (run.plan.declaresDependencies || settings.parallel > 1);
  const move = nextMove(tasks, keepGoing, traffic);
  if (move.kind === "complete") return end({ type: "run.completed" });
  if (move.kind === "none") return end({ type: "run.blocked" });
  if (runIntent(record.row.snapshot) === "pausing") return end({ type: "run.paused" });

  const { task } = move;
  const spent = budgetStop(run);
  // A kept change costs nothing more, unless it has a reviewer to wait for.
  if (task.snapshot.context.work && !(spent && settings.review)) return { kind: "resubmit", task };
  // A goal is meant to start red.
  const stop =
    spent ?? stopForStreaks({ ...run.streaks(), ...(task.spec.improves && { stillRed: 0 }) });
  if (stop) return end({ type: "run.stopped", ...stop }, task);
  const running = traffic.busy.filter(({ snapshot }) => snapshot.value === "running");
  if (iterationsOf(tasks) + running.length >= lastIteration)
    return end({ type: "run.stopped", reason: "max-iterations" });

  const capped = dailyCapReached(run.store, settings.hostLimits, run.clock());
  if (capped) {
    const until = new Date(capped.until).toISOString();
    return {
      kind: "rest",
      waiting: { reason: "daily-cap", agent: null, message: capped.message, until },
    };
  }
  const choices = settings.agentsFor("work", task.spec, task.snapshot.context.charged);
  const { wait } = agentAtHand(run, choices);
  return wait ? { kind: "rest", waiting: waitingFor(wait) } : { kind: "start", task };
}
