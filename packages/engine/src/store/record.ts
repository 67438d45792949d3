import type {
  Climbed,
  EventBody,
  LoggedEvent,
  Notice,
  PassedFromNothing,
  RunEvent,
} from "../machines/run-events.ts";
import { isEnding, runMachine, runState } from "../machines/run-machine.ts";
import { advance, initialSnapshot, snapshotVersion } from "../machines/snapshot.ts";
import type { TaskEvent } from "../machines/task-events.ts";
import { taskMachine, taskState, trainStep } from "../machines/task-machine.ts";
import { inPlanOrder, type Task, type TaskChange, type TaskSpec } from "../machines/task.ts";
import type { Clock } from "../ports/clock.ts";
import type { RungFacts } from "../ports/runner.ts";
import { appendEvent } from "./events.ts";
import { deleteFacts, findFacts, saveFacts, type FactsRow } from "./facts.ts";
import { LostOwnership } from "./ownership.ts";
import { findRun, touchRun, updateRun, type RunRow } from "./runs.ts";
import type { Store } from "./store.ts";
import type { RungResults } from "./stored.ts";
import { listTasks, saveTask } from "./tasks.ts";

/** Where runs are kept, and who is told when one needs a person's attention. */
export interface Persistence {
  store: Store;
  clock: Clock;
  /** Called in the transaction that brings a run to rest or blocks a task, so that no news is lost. */
  announce: (run: RunView, blockedTaskId?: string) => void;
  /** Called in the transaction that starts, blocks or settles a task that has been worked on. */
  announceTask?: (row: RunRow, taskId: string) => void;
}

/** A run at one moment. It never changes. */
export interface RunView {
  readonly row: RunRow;
  readonly tasks: readonly Task[];
}

/**
 * The owner's only way to read and change a run. An event and the snapshot that it leads to are
 * stored together, before anyone hears of them or acts on them.
 */
export class RunRecord {
  /** Called after each transaction that stored events. */
  onChange = (_events: readonly LoggedEvent[]): void => {};
  /** Called at the end of each transaction, and may add to it. */
  beforeCommit = (): void => {};

  readonly #store: Store;
  readonly #clock: Clock;
  readonly #announce: Persistence["announce"];
  readonly #announceTask: Persistence["announceTask"];
  readonly #onEvent: (event: LoggedEvent) => void;
  readonly #warnings = new Set<string>();
  #row: RunRow;
  #tasks: Map<string, Task>;
  #list: readonly Task[] | null = null;
  #view: RunView | null = null;
  #hasWritten = false;
  /** The events of the open transaction; null outside one. */
  #unpublished: LoggedEvent[] | null = null;

  constructor(
    { store, clock, announce, announceTask }: Persistence,
    row: RunRow,
    onEvent: (event: LoggedEvent) => void = () => {},
  ) {
    this.#store = store;
    this.#clock = clock;
    this.#announce = announce;
    this.#announceTask = announceTask;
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

  get tasks(): readonly Task[] {
    return (this.#list ??= [...this.#tasks.values()]);
  }

  task(id: string): Task | undefined {
    return this.#tasks.get(id);
  }

  /** The same view until the run or one of its tasks changes. */
  look(): RunView {
    return (this.#view ??= { row: this.#row, tasks: this.tasks });
  }

  /** Whether the whole run, or one task, is still as it was seen. */
  holds(seen: RunView | Task): boolean {
    return seen === ("tasks" in seen ? this.#view : this.task(seen.id));
  }

  /**
   * Stores a decision, unless what it was based on has changed since. A command or an effect's result
   * may come in during any `await`, and the caller then has to look again.
   */
  writeIf(seen: RunView | Task, change: () => void): boolean {
    if (!this.holds(seen)) return false;
    this.write(change);
    return true;
  }

  /** False if the task's machine does not take the event, as with a stale result. */
  send(taskId: string, event: TaskEvent): boolean {
    const before = this.#tasks.get(taskId);
    const snapshot = before && advance(taskMachine, before.snapshot, event);
    if (!before || !snapshot) return false;
    const { blocked, candidate } = snapshot.context;
    const step = trainStep(snapshot);
    const left = candidate ? null : before.snapshot.context.candidate;
    this.write(() => {
      this.#save({ ...before, snapshot, updatedAt: this.#clock() });
      const after = {
        state: taskState(snapshot),
        ...(step && { step }),
        ...(blocked && { blocked }),
      };
      this.#log({ ...event, taskId, ...after });
      if (left) deleteFacts(this.#store, this.id, left.commit);
      if (blocked) this.#announce(this.look(), taskId);
      const isNews = after.state !== taskState(before.snapshot) && snapshot.context.attempt > 0;
      if (isNews && after.state !== "verifying" && after.state !== "failed-note")
        this.announceTask(taskId);
    });
    return true;
  }

  sendToRun(event: RunEvent): boolean {
    const snapshot = advance(runMachine, this.#row.snapshot, event);
    if (snapshot === null) return false;
    this.write(() => {
      this.update({ snapshot, snapshotVersion, state: runState(snapshot) });
      this.#log(event);
      if (isEnding(event, snapshot)) this.#announce(this.look());
    });
    return true;
  }

  announceTask(taskId: string): void {
    this.#announceTask?.(this.#row, taskId);
  }

  notice(level: Notice["level"], message: string): void {
    this.log({ type: "notice", level, message });
  }

  /** For an event that moves no machine. */
  log(event: Notice | PassedFromNothing | Climbed): void {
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
      this.#setTasks(inPlanOrder(this.#tasks.values()));
    });
  }

  /** Adds a task that is in no plan, and gives it. */
  addTask(spec: TaskSpec): Task {
    const snapshot = initialSnapshot(taskMachine);
    const task = { id: spec.id, spec, position: null, snapshot, updatedAt: this.#clock() };
    this.applyPlan([{ task, events: [] }]);
    return task;
  }

  findFacts(key: { tree: string; key: string; parent?: string }): RungFacts | undefined {
    return findFacts(this.#store, { runId: this.id, ...key }) as RungFacts | undefined;
  }

  saveFacts(rows: readonly Omit<FactsRow, "runId">[]): void {
    if (rows.length === 0) return;
    this.write(() => rows.forEach((row) => saveFacts(this.#store, { runId: this.id, ...row })));
  }

  /** What the ratchet needs to judge a candidate. It can be large, so it goes when the candidate does. */
  saveResults(candidate: string, facts: RungResults): void {
    this.saveFacts([{ tree: candidate, key: "results", parent: "", facts }]);
  }

  findResults(candidate: string): RungResults | undefined {
    const key = { runId: this.id, tree: candidate, key: "results" };
    return findFacts(this.#store, key) as RungResults | undefined;
  }

  update(changes: Partial<RunRow>): void {
    this.write(() => {
      updateRun(this.#store, this.id, changes);
      this.#row = { ...this.#row, ...changes };
      this.#view = null;
    });
  }

  /** One transaction, which fails unless this process still has the run's epoch. */
  write(change: () => void): void {
    if (this.#unpublished) return change();
    const events: LoggedEvent[] = [];
    this.#unpublished = events;
    try {
      this.#store.write(() => {
        const updatedAt = this.#clock();
        const wasBusy = this.#row.state === "running" && this.#hasWritten;
        const busyMs =
          this.#row.busyMs + (wasBusy ? Math.max(0, updatedAt - this.#row.updatedAt) : 0);
        this.#hasWritten = true;
        const touched = touchRun(this.#store, this.#row, { updatedAt, busyMs });
        if (!touched) throw new LostOwnership(this.id);
        // `pawl pr` stores its address without owning the run.
        this.#row = { ...this.#row, updatedAt, busyMs, pullRequest: touched.pullRequest };
        change();
        this.beforeCommit();
      });
    } catch (error) {
      // The transaction is rolled back, so the copy in memory has to be too.
      this.#row = { ...(findRun(this.#store, this.id) ?? this.#row), epoch: this.#row.epoch };
      this.#setTasks(listTasks(this.#store, this.id));
      throw error;
    } finally {
      this.#unpublished = null;
    }
    for (const event of events) this.#onEvent(event);
    if (events.length > 0) this.onChange(events);
  }

  #save(task: Task): void {
    saveTask(this.#store, this.id, task);
    this.#tasks.set(task.id, task);
    this.#list = this.#view = null;
  }

  #setTasks(tasks: readonly Task[]): void {
    this.#tasks = byId(tasks);
    this.#list = this.#view = null;
  }

  #log(body: EventBody): void {
    this.#unpublished?.push(appendEvent(this.#store, this.id, this.#clock(), body));
  }
}

function byId(tasks: readonly Task[]): Map<string, Task> {
  return new Map(tasks.map((task) => [task.id, task]));
}
