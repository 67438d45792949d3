import { expect } from "vitest";
import { planTrain, type TrainMove } from "../../src/landing/train.ts";
import { nextMove } from "../../src/loop/schedule.ts";
import { trafficOf } from "../../src/loop/in-progress.ts";
import { advance } from "../../src/machines/snapshot.ts";
import { owedEffect, type Effect } from "../../src/machines/effect.ts";
import type { TaskEvent, Work } from "../../src/machines/task-events.ts";
import { taskMachine, taskState } from "../../src/machines/task-machine.ts";
import { writeNote } from "../../src/prompt/note.ts";
import { afterChanges, planChanges } from "../../src/sources/plan-changes.ts";
import type { Task } from "../../src/machines/task.ts";
import { built, checked, redRung, worked } from "../samples.ts";

export const allowance = 2;

export const outcomes = {
  good: {},
  red: {},
  /** Two of these are red together, and two of the next conflict, unless one started on the other. */
  clashing: {},
  sameLines: {},
  empty: { change: null },
  crash: { ending: { kind: "failed", reason: "exit 1" } },
  slow: { ending: { kind: "time-box" } },
  limited: { ending: { kind: "rate-limit", reason: "429", until: null } },
  blocked: { tag: { kind: "blocked", text: "No key" } },
  question: { tag: { kind: "decide", text: "Which?" } },
} satisfies Record<string, Partial<Work>>;
export type Outcome = keyof typeof outcomes;

/**
 * The pure core, with a model of the runner and the branch around it. Only `tasks` is the
 * engine's memory, and it goes through JSON at every step.
 */
export class World {
  tasks: Task[] = [];
  readonly branch = ["base"];
  readonly green = new Set<string>();
  readonly landings: { id: string; commit: string }[] = [];
  readonly journal = new Map<string, { event: TaskEvent; outcome: Outcome }>();
  readonly reported: [string, TaskEvent][] = [];
  specs: Task["spec"][];
  readonly dropped = new Set<string>();
  readonly keepGoing: boolean;
  readonly parallel: number;
  /** Every candidate: its parent, and the attempt that it holds. */
  readonly commits = new Map<string, { parent: string; outcome?: Outcome; start?: string }>();
  readonly moves = new Set<string>();
  #candidates = 0;

  constructor(specs: Task["spec"][], keepGoing: boolean, parallel: number) {
    this.parallel = parallel;
    this.specs = specs;
    this.keepGoing = keepGoing;
    this.readPlan();
  }

  get tip() {
    return this.branch.at(-1) ?? "";
  }

  readPlan() {
    const tasks = this.specs.filter(({ id }) => !this.dropped.has(id));
    const plan = {
      format: "pawl",
      tasks,
      warnings: [],
      branchName: null,
      context: "",
      declaresDependencies: true,
    };
    this.tasks = afterChanges(this.tasks, planChanges(this.tasks, plan, new Map(), 0));
  }

  send(id: string, event: TaskEvent) {
    const task = this.tasks.find((one) => one.id === id);
    const snapshot = task && advance(taskMachine, task.snapshot, event);
    if (task && snapshot) task.snapshot = JSON.parse(JSON.stringify(snapshot));
    return Boolean(snapshot);
  }

  /** The commits from this one back to the base, or to another. */
  history(commit: string, since = "base"): string[] {
    return commit === since || commit === "base"
      ? []
      : [commit, ...this.history(this.commits.get(commit)?.parent ?? "base", since)];
  }

  meets(outcome: Outcome, parent: string, start = "base") {
    return this.history(parent, start).some((one) => this.commits.get(one)?.outcome === outcome);
  }

  isRed(commit: string) {
    return this.history(commit).some((one) => {
      const { parent = "", outcome, start } = this.commits.get(one) ?? {};
      return outcome === "red" || (outcome === "clashing" && this.meets(outcome, parent, start));
    });
  }

  /** Any one of the things that could happen next. If it is killed, its result is never stored. */
  step(outcome: Outcome, killed: boolean, pick: number) {
    this.readPlan();
    const traffic = trafficOf(this.tasks, new Set(), this.parallel);
    const running = this.tasks.filter(({ snapshot }) => snapshot.value === "running");
    expect(running.length).toBeLessThanOrEqual(this.parallel);
    const next = nextMove(this.tasks, this.keepGoing, traffic);
    const move = planTrain(this.tasks, this.tip, 3);

    const choices: (() => [string, TaskEvent][])[] = [];
    if (next.kind === "start" && !traffic.isFull) choices.push(() => [this.start(next.task)]);
    if (move) choices.push(() => this.conduct(move));
    for (const task of this.tasks) {
      const effect = owedEffect(task.snapshot);
      if (effect && ["work", "check", "review", "note"].includes(effect.kind))
        choices.push(() => [[task.id, this.perform(task, effect, outcome)]]);
    }
    const choice = choices[pick % choices.length];
    if (choice === undefined) {
      expect(traffic.busy).toEqual([]);
      return next.kind;
    }
    for (const [id, event] of choice()) {
      if (!killed) expect(this.send(id, event)).toBe(true);
      this.reported.push([id, event]);
      this.moves.add(event.type === "candidate.failed" ? event.failure.kind : event.type);
    }
    return "busy";
  }

  start({ id, spec: { dependsOn }, snapshot: { context } }: Task): [string, TaskEvent] {
    const unmet = this.tasks.filter(
      (task) => dependsOn.includes(task.id) && !/committed|skipped/.test(taskState(task.snapshot)),
    );
    expect(unmet).toEqual([]);
    if (context.work) return [id, { type: "change.resubmitted" }];
    return [
      id,
      { type: "attempt.started", attempt: context.attempt + 1, start: this.tip, agent: "" },
    ];
  }

  conduct(move: TrainMove): [string, TaskEvent][] {
    if (move.kind === "restack") {
      this.moves.add("restack");
      return move.tasks.map(({ id, snapshot: { context } }) => [
        id,
        { type: "candidate.outdated", attempt: context.attempt },
      ]);
    }
    const { id, snapshot } = move.task;
    const { attempt, red } = snapshot.context;
    const start = snapshot.context.start ?? "";
    const outcome = this.journal.get(`${id}/${attempt}`)?.outcome;
    const failed = { type: "candidate.failed", attempt, checks: [] } as const;

    if (move.kind === "board") {
      const conflictsOn = (parent: string) =>
        outcome === "sameLines" && this.meets(outcome, parent, start);
      if (conflictsOn(this.tip))
        return [[id, { ...failed, checks: [], failure: { kind: "conflict", files: ["a.ts"] } }]];
      if (conflictsOn(move.parent))
        return [[id, { type: "candidate.deferred", attempt, behind: move.parent }]];
      const commit = `c${++this.#candidates}`;
      this.commits.set(commit, { parent: move.parent, outcome, start });
      return [[id, built(commit, move.parent, attempt)]];
    }
    if (move.kind === "judge") {
      if (red === null)
        return [[id, { type: "candidate.passed", attempt, checks: [], flags: [], skipped: [] }]];
      // A sound change is never blamed for one that was ahead of it.
      expect(["red", "clashing"]).toContain(outcome);
      return [[id, { ...failed, checks: [], failure: redRung }]];
    }
    const { commit, parents } = move.candidate;
    if (this.tip === parents[0]) {
      this.branch.push(commit);
      this.landings.push({ id, commit });
    }
    return [
      [
        id,
        this.branch.includes(commit)
          ? { type: "candidate.landed", attempt, commit }
          : { type: "candidate.outdated", attempt },
      ],
    ];
  }

  perform({ id, snapshot }: Task, effect: Effect, outcome: Outcome): TaskEvent {
    const { attempt } = snapshot.context;
    const key = `${id}/${attempt}`;
    const call = this.journal.get(key) ?? { event: worked(attempt, outcomes[outcome]), outcome };
    this.journal.set(key, call);
    switch (effect.kind) {
      case "check": {
        const { commit } = effect.candidate;
        const red = this.isRed(commit);
        if (!red) this.green.add(commit);
        return checked(commit, { attempt, red, review: attempt > 1 });
      }
      case "review":
        return { type: "change.approved", attempt };
      case "note": {
        const note = writeNote({ attempt, ...effect, repeats: null, diagnosis: null });
        return { type: "note.written", attempt, note, allowance };
      }
      default:
        return call.event;
    }
  }

  personCommits() {
    const commit = `person ${this.branch.length}`;
    this.commits.set(commit, { parent: this.tip });
    this.branch.push(commit);
  }
}
