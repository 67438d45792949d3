import { announce } from "../news/announce.ts";
import { isEnding } from "../news/news.ts";
import type { Clock } from "../ports/clock.ts";
import type { RungFacts } from "../ports/runner.ts";
import { advance, snapshotVersion } from "../machines/snapshot.ts";
import { appendEvent } from "./events.ts";
import { findFacts, saveFacts, type FactsRow } from "./facts.ts";
import { findRun, touchRun, updateRun, type RunRow } from "./runs.ts";
import type { Store } from "./store.ts";
import { listTasks, saveTask } from "./tasks.ts";
import type { TaskEvent } from "../machines/task-events.ts";
import { taskMachine, taskState } from "../machines/task-machine.ts";
import { inPlanOrder, type TaskChange } from "../sources/plan-changes.ts";
import type { Task } from "../machines/task.ts";
import type {
  EventBody,
  LoggedEvent,
  Notice,
  PassedFromNothing,
  RunEvent,
} from "../machines/run-events.ts";
import { runIntent, runMachine, runState } from "../machines/run-machine.ts";
import { LostOwnership } from "./ownership.ts";

/**
 * The owner's view of a run, and its only way to change it. An event and the snapshot that it
 * leads to are stored together, before anyone hears of them or acts on them.
 */
export class RunRecord {
  /** Called after each transaction that stored an event. */
  onChange = (): void => {};
  readonly #store: Store;
  readonly #clock: Clock;
  readonly #onEvent: (event: LoggedEvent) => void;
  readonly #warnings = new Set<string>();
  #row: RunRow;
  #tasks: Map<string, Task>;
  #list: readonly Task[] | null = null;
  #hasWritten = false;
  /** The events of the open transaction; null outside one. */
  #unannounced: LoggedEvent[] | null = null;

  constructor(store: Store, clock: Clock, row: RunRow, onEvent: (event: LoggedEvent) => void) {
    this.#store = store;
    this.#clock = clock;
    this.#onEvent = onEvent;
    this.#row = row;
    this.#tasks = byId(listTasks(store, row.id));
  }

  get id(): string {
    return this.#row.id;
  }

  get row(): RunRow {
    return this.#row;
  }

  get tip(): string {
    return this.#row.tip ?? this.#row.baseCommit;
  }

  /** The same list until a task changes. */
  get tasks(): readonly Task[] {
    return (this.#list ??= [...this.#tasks.values()]);
  }

  task(id: string): Task | undefined {
    return this.#tasks.get(id);
  }

  /** False if the task's machine does not take the event, as with a stale result. */
  send(taskId: string, event: TaskEvent): boolean {
    const before = this.#tasks.get(taskId);
    const snapshot = before && advance(taskMachine, before.snapshot, event);
    if (!before || !snapshot) return false;
    const { blocked } = snapshot.context;
    this.write(() => {
      this.#save({ ...before, snapshot, updatedAt: this.#clock() });
      this.#log({ ...event, taskId, state: taskState(snapshot), ...(blocked && { blocked }) });
      if (blocked) announce(this.#store, this.#row, this.tasks, this.#clock(), taskId);
    });
    return true;
  }

  sendToRun(event: RunEvent): boolean {
    const snapshot = advance(runMachine, this.#row.snapshot, event);
    if (snapshot === null) return false;
    this.write(() => {
      this.update({ snapshot, snapshotVersion, state: runState(snapshot) });
      this.#log(event);
      // The machine takes a command to a run that is at rest as the ending itself.
      const isAsked =
        ["run.pause-asked", "run.cancel-asked"].includes(event.type) &&
        runIntent(snapshot) === null;
      if (isEnding(event) || isAsked) announce(this.#store, this.#row, this.tasks, this.#clock());
    });
    return true;
  }

  notice(level: Notice["level"], message: string): void {
    this.log({ type: "notice", level, message });
  }

  /** For an event that moves no machine. */
  log(event: Notice | PassedFromNothing): void {
    this.write(() => this.#log(event));
  }

  /** For trouble that is met again before every attempt. A new owner says it again. */
  warnOnce(message: string): void {
    if (!this.#warnings.has(message)) this.notice("warning", message);
    this.#warnings.add(message);
  }

  applyPlan(changes: readonly TaskChange[]): void {
    if (changes.length === 0) return;
    this.write(() => {
      for (const { task, events } of changes) {
        this.#save(task);
        for (const event of events) this.send(task.id, event);
      }
      this.#tasks = byId(inPlanOrder(this.#tasks.values()));
      this.#list = null;
    });
  }

  findFacts(place: { tree: string; key: string; parent?: string }): RungFacts | undefined {
    return findFacts(this.#store, { runId: this.id, ...place });
  }

  saveFacts(rows: readonly Omit<FactsRow, "runId">[]): void {
    if (rows.length === 0) return;
    this.write(() => rows.forEach((row) => saveFacts(this.#store, { runId: this.id, ...row })));
  }

  update(changes: Partial<RunRow>): void {
    this.write(() => {
      updateRun(this.#store, this.id, changes);
      this.#row = { ...this.#row, ...changes };
    });
  }

  /** One transaction, which fails unless this process still has the run's epoch. */
  write(change: () => void): void {
    if (this.#unannounced) return change();
    const events: LoggedEvent[] = [];
    this.#unannounced = events;
    try {
      this.#store.write(() => {
        const updatedAt = this.#clock();
        const isBusy = this.#row.state === "running" && this.#hasWritten;
        const busyMs =
          this.#row.busyMs + (isBusy ? Math.max(0, updatedAt - this.#row.updatedAt) : 0);
        this.#hasWritten = true;
        const touched = touchRun(this.#store, this.#row, { updatedAt, busyMs });
        if (!touched) throw new LostOwnership(this.id);
        // `pawl pr` stores its address without owning the run.
        this.#row = { ...this.#row, updatedAt, busyMs, pullRequest: touched.pullRequest };
        change();
      });
    } catch (error) {
      this.#forgetUnstored();
      throw error;
    } finally {
      this.#unannounced = null;
    }
    for (const event of events) this.#onEvent(event);
    if (events.length > 0) this.onChange();
  }

  #save(task: Task): void {
    saveTask(this.#store, this.id, task);
    this.#tasks.set(task.id, task);
    this.#list = null;
  }

  #log(body: EventBody): void {
    this.#unannounced?.push(appendEvent(this.#store, this.id, this.#clock(), body));
  }

  #forgetUnstored(): void {
    const { epoch } = this.#row;
    this.#row = { ...(findRun(this.#store, this.id) ?? this.#row), epoch };
    this.#tasks = byId(listTasks(this.#store, this.id));
    this.#list = null;
  }
}

function byId(tasks: readonly Task[]): Map<string, Task> {
  return new Map(tasks.map((task) => [task.id, task]));
}
