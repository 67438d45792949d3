import { Wakeup } from "@pawl/process";
import type { Perform } from "../attempt/perform.ts";
import type { AgentCalls } from "../limits/agent-calls.ts";
import type { Ticket } from "../limits/host-slots.ts";
import { isSlow, owedEffect, type SlowEffect } from "../machines/effect.ts";
import type { Stop } from "../machines/run-events.ts";
import { runIntent } from "../machines/run-machine.ts";
import { RunStop } from "../machines/stop.ts";
import { taskState } from "../machines/task-machine.ts";
import type { Task } from "../machines/task.ts";
import type { Watch } from "../ports/runner.ts";
import type { RunRecord } from "../store/record.ts";

export interface EffectParts {
  record: RunRecord;
  calls: Pick<AgentCalls, "budgetStop">;
  signal: AbortSignal;
  watchFor: (taskId: string, signal: AbortSignal) => Watch;
  perform: Perform;
}

interface Running {
  kind: SlowEffect["kind"];
  /** As it was at the launch. */
  task: Task;
  controller: AbortController;
  ended: Promise<void>;
}

/** The slow effects that are under way, at most one for each task. One that is no longer owed is aborted. */
export class RunningEffects {
  /** Why an effect says that no more attempts may start. */
  stop: Stop | null = null;
  /** Woken by each stored event, and when an effect ends. */
  readonly wakeup = new Wakeup();
  readonly #parts: EffectParts;
  readonly #running = new Map<string, Running>();
  #fault: { error: unknown } | null = null;
  #isEnding = false;

  constructor(parts: EffectParts) {
    this.#parts = parts;
    parts.signal.addEventListener("abort", () => this.abortNeedless());
  }

  get taskIds(): ReadonlySet<string> {
    return new Set(this.#running.keys());
  }

  /** Starts the slow effect that a task owes, unless it has one under way. */
  launch(task: Task, ticket?: Ticket): void {
    const { watchFor, perform } = this.#parts;
    const effect = owedEffect(task.snapshot);
    if (effect === null || !isSlow(effect) || this.#running.has(task.id)) return;
    const controller = new AbortController();
    const isWindingDown = (): boolean => this.#isWindingDown();
    const ended = Promise.resolve({ ...watchFor(task.id, controller.signal), isWindingDown })
      .then((watch) => perform(task, effect, watch, ticket))
      .catch((error: unknown) => {
        if (error instanceof RunStop) this.stop ??= error.stop;
        else this.#fault ??= { error };
      })
      .finally(() => {
        ticket?.release();
        this.#running.delete(task.id);
        this.abortNeedless();
      });
    const running = { kind: effect.kind, task, controller, ended };
    this.#running.set(task.id, running);
    if (this.#isNeedless(running)) controller.abort();
  }

  /** Throws what an effect has thrown. */
  throwIfFailed(): void {
    if (this.#fault) throw this.#fault.error;
  }

  has(kind: SlowEffect["kind"]): boolean {
    return [...this.#running.values()].some((running) => running.kind === kind);
  }

  /** Aborts every effect but those of one kind, and waits until none is left. */
  async end(spared?: SlowEffect["kind"]): Promise<void> {
    this.#isEnding = true;
    const all = [...this.#running.values()];
    for (const { kind, controller } of all) if (kind !== spared) controller.abort();
    await Promise.all(all.map(({ ended }) => ended));
  }

  /** Call it whenever the run has changed. */
  abortNeedless(): void {
    for (const running of this.#running.values())
      if (this.#isNeedless(running)) running.controller.abort();
    this.wakeup.wake();
  }

  #isWindingDown(): boolean {
    const { record, calls } = this.#parts;
    const isPausing = runIntent(record.row.snapshot) === "pausing";
    return this.#isEnding || isPausing || (this.stop ?? calls.budgetStop()) !== null;
  }

  #isNeedless({ kind, task }: Running): boolean {
    const now = this.#parts.record.task(task.id)?.snapshot;
    if (now === undefined || this.#parts.signal.aborted) return true;
    // A review is paid for, and holds for the change wherever it is stacked.
    if (kind === "review") return taskState(now) !== "verifying";
    if (kind === "work")
      return now.value !== "running" || now.context.attempt !== task.snapshot.context.attempt;
    return now !== task.snapshot;
  }
}
