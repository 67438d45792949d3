import type { Conductor } from "../landing/conductor.ts";
import { planTrain } from "../landing/train.ts";
import type { EffectParts } from "../loop/running-effects.ts";
import { isSlow, owedEffect } from "../machines/effect.ts";
import type { RunEvent } from "../machines/run-events.ts";
import { isBusy } from "../machines/task-machine.ts";
import { isSettled, type Task } from "../machines/task.ts";
import { sync } from "../tip/sync.ts";
import { undoTask, type UndoParts } from "../tip/undo.ts";
import { reopen } from "./ending.ts";

type Parts = UndoParts & EffectParts & { conductor: Conductor };

/**
 * Does what people have asked of a run that is at rest: undos, fixes by hand and a sync. Other tasks
 * stay as they are, so no agent is called. The event is not stored, since the run has not been started.
 */
export async function runErrands(parts: Parts): Promise<RunEvent> {
  const { record, signal } = parts;
  const whichAreSettled = (): string => String(record.tasks.map(isSettled));
  let before = whichAreSettled();
  // In the same transaction, or a kill could leave a complete run with an open task.
  record.beforeCommit = () => {
    if (whichAreSettled() === before) return;
    before = whichAreSettled();
    reopen(record);
  };
  for (const task of record.tasks.filter(isByHand))
    record.send(task.id, { type: "change.resubmitted" });
  for (let next = nextErrand(parts); next && !signal.aborted; next = nextErrand(parts))
    await next();
  return signal.aborted
    ? { type: "run.stopped", reason: "interrupted" }
    : { type: "run.continued" };
}

function nextErrand(parts: Parts): (() => Promise<void>) | null {
  const { record, conductor, perform, watchFor, signal } = parts;
  const { undosAsked: [undo] = [], syncAsked } = record.row.snapshot.context;
  // What may have landed before a crash is settled first.
  const first = conductor.nextMove();
  if (first?.kind === "land") return () => conductor.make(first);
  if (undo) return () => undoTask(parts, undo);
  if (syncAsked) return () => sync(parts);

  const task = record.tasks.find((each) => isByHand(each) && isBusy(each.snapshot.value));
  if (!task) return null;
  const move = planTrain([task], record.tip, 1);
  if (move) return () => conductor.make(move);
  const effect = owedEffect(task.snapshot);
  return effect && isSlow(effect) ? () => perform(task, effect, watchFor(task.id, signal)) : null;
}

function isByHand({ snapshot: { value, context } }: Task): boolean {
  return value !== "probing" && context.maker?.by === "person";
}
