import { budgetStop } from "../limits/agent-calls.ts";
import type { Watch } from "../ports/runner.ts";
import type { ActiveRun } from "../run/active-run.ts";
import type { Stop } from "../machines/run-events.ts";
import { runIntent } from "../machines/run-machine.ts";
import { RunStop } from "../machines/stop.ts";
import { taskState } from "../machines/task-machine.ts";
import type { Task } from "../machines/task.ts";
import { Wakeup } from "../wakeup.ts";

type FlightKind = "probe" | "work" | "check" | "review" | "note";

interface Flight {
  kind: FlightKind;
  /** As it was at the launch. */
  task: Task;
  controller: AbortController;
  ended: Promise<void>;
}

/** The effects that are under way, at most one for each task. One that its task has left behind is aborted. */
export class Flights {
  /** Why an effect says that no more attempts may start. */
  stop: Stop | null = null;
  /** Woken by each stored event, and when an effect ends. */
  readonly wakeup = new Wakeup();
  readonly #run: ActiveRun;
  readonly #flights = new Map<string, Flight>();
  #fault: { error: unknown } | null = null;
  #isEnding = false;

  constructor(run: ActiveRun) {
    this.#run = run;
    run.record.onChange = () => this.#review();
    run.signal.addEventListener("abort", () => this.#review());
  }

  get taskIds(): ReadonlySet<string> {
    return new Set(this.#flights.keys());
  }

  has(taskId: string): boolean {
    return this.#flights.has(taskId);
  }

  launch(task: Task, kind: FlightKind, effect: (watch: Watch) => Promise<void>): void {
    const controller = new AbortController();
    const watch = this.#run.watch(task.id, controller.signal);
    const ended = Promise.resolve({ ...watch, isWindingDown: () => this.#isWindingDown() })
      .then(effect)
      .catch((error: unknown) => {
        if (error instanceof RunStop) this.stop ??= error.stop;
        else this.#fault ??= { error };
      })
      .finally(() => {
        this.#flights.delete(task.id);
        this.#review();
      });
    this.#flights.set(task.id, { kind, task, controller, ended });
    if (this.#isMoot({ kind, task })) controller.abort();
  }

  /** Throws what an effect has thrown. */
  assertSound(): void {
    if (this.#fault) throw this.#fault.error;
  }

  count(kind: FlightKind): number {
    return [...this.#flights.values()].filter((flight) => flight.kind === kind).length;
  }

  /** Aborts every effect but those of one kind, and waits until none is left. */
  async end(spared?: FlightKind): Promise<void> {
    this.#isEnding = true;
    const flights = [...this.#flights.values()];
    for (const { kind, controller } of flights) if (kind !== spared) controller.abort();
    await Promise.all(flights.map(({ ended }) => ended));
  }

  #review(): void {
    for (const flight of this.#flights.values())
      if (this.#isMoot(flight)) flight.controller.abort();
    this.wakeup.wake();
  }

  #isWindingDown(): boolean {
    const isPausing = runIntent(this.#run.record.row.snapshot) === "pausing";
    return this.#isEnding || isPausing || (this.stop ?? budgetStop(this.#run)) !== null;
  }

  #isMoot({ kind, task }: Pick<Flight, "kind" | "task">): boolean {
    const now = this.#run.record.task(task.id)?.snapshot;
    if (now === undefined || this.#run.signal.aborted) return true;
    // A review is paid for, and holds for the change wherever it is stacked.
    if (kind === "review") return taskState(now) !== "verifying";
    if (kind === "work")
      return now.value !== "running" || now.context.attempt !== task.snapshot.context.attempt;
    return now !== task.snapshot;
  }
}
