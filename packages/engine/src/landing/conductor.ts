import type { Home } from "../home.ts";
import { unlessInterrupted } from "../ladder/broken-climb.ts";
import type { Candidate, TaskEvent } from "../machines/task-events.ts";
import type { Task } from "../machines/task.ts";
import type { RunSettings } from "../ports/settings.ts";
import type { RunInputs } from "../sources/inputs.ts";
import { keepLesson } from "../sources/lessons.ts";
import { CheckoutInTheWay } from "../tip/bring-checkout.ts";
import { planTrain, windowAfter, type Stacked, type Stacking, type TrainMove } from "./train.ts";
import { judgeCandidate, judgeGoalMet, type Verdict, type VerdictParts } from "./verdict.ts";

interface Parts extends VerdictParts {
  settings: VerdictParts["settings"] & Pick<RunSettings, "verifySlots">;
  home: Home;
  inputs: Pick<RunInputs, "apply">;
  signal: AbortSignal;
  /** Builds a candidate, and gives what its task is to be told. */
  build: (stacking: Stacking) => Promise<TaskEvent>;
}

/** Makes the moves that the train's planner asks for, one at a time. */
export class Conductor {
  readonly #parts: Parts;
  #window: number;

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#window = parts.settings.verifySlots;
  }

  nextMove(): TrainMove | null {
    const { record } = this.#parts;
    return planTrain(record.tasks, record.tip, this.#window);
  }

  async make(move: TrainMove): Promise<void> {
    const { record } = this.#parts;
    switch (move.kind) {
      case "build":
        return this.#tell(move.task, await this.#build(move));
      case "restack":
        return record.write(() => move.tasks.forEach((task) => this.#outdate(task)));
      case "verdict":
        return this.#judge(move);
      case "land":
        return this.#land(move.task, move.candidate);
    }
  }

  async #build(stacking: Stacking): Promise<Verdict | null> {
    const { build } = this.#parts;
    const { task, work, parent } = stacking;
    const tip = (await this.#parts.tip.current())?.commit;
    if (tip === undefined) return null;
    if (work.change === null && work.tag?.kind === "goal-met")
      return judgeGoalMet(this.#parts, task, tip);

    const event = await build(stacking);
    if (event.type !== "candidate.failed" || parent === tip) return { event };
    // Only what has landed may fail a change: the candidates ahead of it may still fall.
    const onTip = await build({ task, work, parent: tip, ahead: [] });
    const deferred = {
      type: "candidate.deferred",
      attempt: event.attempt,
      behind: parent,
    } as const;
    return { event: onTip.type === "candidate.failed" ? onTip : deferred };
  }

  async #judge(front: Stacked): Promise<void> {
    const { record, tip, signal } = this.#parts;
    // The gates compare with the parent's facts, so no verdict is given without them.
    if (tip.facts?.commit !== record.tip) return tip.adopt(record.tip);
    const verdict = await unlessInterrupted(judgeCandidate(this.#parts, front));
    // A climb that was cut short leaves the facts incomplete.
    if (!signal.aborted && verdict !== "interrupted") this.#tell(front.task, verdict);
    if (record.task(front.task.id)?.snapshot.value === "failed-note") this.#adjust(false);
  }

  /** A task that is landing takes no command, so git's answer is always stored. */
  async #land(task: Task, candidate: Candidate): Promise<void> {
    const { record, tip, inputs, home } = this.#parts;
    const learned = task.snapshot.context.work?.learned;
    const onMoved = async (): Promise<void> => {
      if (learned) await keepLesson(home, record.id, learned);
    };
    const hasLanded = await tip.land(task, candidate, onMoved).catch((error: unknown) => {
      // The checkout may be in the way for days, and meanwhile the user must be able to skip or reword the task.
      if (error instanceof CheckoutInTheWay) this.#outdate(task);
      throw error;
    });
    if (hasLanded) return this.#adjust(true);
    this.#outdate(task);
    // Edits to the plan are not applied to a task that is landing, so they are applied now.
    inputs.apply();
  }

  /** If the task has changed meanwhile, the verdict is dropped, and the planner asks again. */
  #tell(seen: Task, verdict: Verdict | null): void {
    const { record } = this.#parts;
    if (verdict) record.writeIf(seen, () => record.send(seen.id, verdict.event));
    if (verdict?.stop) throw verdict.stop;
  }

  #outdate({ id, snapshot }: Task): void {
    this.#parts.record.send(id, { type: "candidate.outdated", attempt: snapshot.context.attempt });
  }

  #adjust(landed: boolean): void {
    this.#window = windowAfter(this.#window, landed, this.#parts.settings.verifySlots);
  }
}
