import fc from "fast-check";
import { expect, test } from "vitest";
import { afterChanges, planChanges } from "../src/run/plan-changes.ts";
import { nextMove } from "../src/run/schedule.ts";
import { advance } from "../src/snapshot.ts";
import { taskEventOf } from "../src/steering/command.ts";
import { owedEffect, type Effect } from "../src/task/effect.ts";
import type { TaskEvent, Work } from "../src/task/events.ts";
import { taskMachine, taskState } from "../src/task/machine.ts";
import { writeNote } from "../src/task/note.ts";
import type { Task } from "../src/task/task.ts";
import { redRung, spec, worked } from "./samples.ts";

const allowance = 2;

const outcomes = {
  good: {},
  red: {},
  empty: { change: null },
  crash: { ending: { kind: "failed", reason: "exit 1" } },
  slow: { ending: { kind: "time-box" } },
  limited: { ending: { kind: "rate-limit", reason: "429", until: null } },
  blocked: { tag: { kind: "blocked", text: "No key" } },
  question: { tag: { kind: "decide", text: "Which?" } },
} satisfies Record<string, Partial<Work>>;
type Outcome = keyof typeof outcomes;

/**
 * The pure core, with a model of the runner and the branch around it. Only `tasks` is the
 * engine's memory, and it goes through JSON at every step.
 */
class World {
  tasks: Task[] = [];
  readonly branch = ["base"];
  readonly green = new Set<string>();
  readonly landings: { id: string; commit: string }[] = [];
  readonly journal = new Map<string, { event: TaskEvent; outcome: Outcome }>();
  readonly reported: [string, TaskEvent][] = [];
  specs: Task["spec"][];
  readonly dropped = new Set<string>();
  readonly keepGoing: boolean;
  #candidates = 0;

  constructor(specs: Task["spec"][], keepGoing: boolean) {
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

  /** One turn of the loop. If it is killed, the effect happens but its result is never stored. */
  step(outcome: Outcome, killed: boolean) {
    for (const task of this.tasks) {
      const effect = owedEffect(task.snapshot);
      if (effect === null) continue;
      const event = this.perform(task, effect, outcome);
      if (killed) this.readPlan();
      else expect(this.send(task.id, event)).toBe(true);
      this.reported.push([task.id, event]);
      return "busy";
    }

    this.readPlan();
    const move = nextMove(this.tasks, this.keepGoing);
    if (move.kind !== "start") return move.kind;
    const {
      id,
      spec: { dependsOn },
      snapshot,
    } = move.task;
    const unmet = this.tasks.filter(
      (task) => dependsOn.includes(task.id) && !/committed|skipped/.test(taskState(task.snapshot)),
    );
    expect(unmet).toEqual([]);
    const start = {
      type: "attempt.started",
      attempt: snapshot.context.attempt + 1,
      start: this.tip,
    } as const;
    expect(this.send(id, { type: "change.resubmitted" }) || this.send(id, start)).toBe(true);
    return "busy";
  }

  perform({ id, snapshot }: Task, effect: Effect, outcome: Outcome): TaskEvent {
    const { attempt } = snapshot.context;
    const key = `${id}/${attempt}`;
    const call = this.journal.get(key) ?? { event: worked(attempt, outcomes[outcome]), outcome };
    this.journal.set(key, call);
    switch (effect.kind) {
      case "work":
        return call.event;
      case "build":
        return {
          type: "candidate.built",
          attempt,
          candidate: {
            commit: `c${++this.#candidates}`,
            parents: [this.tip],
            rungs: [],
            skipped: [],
            flags: [],
            fewerTests: "reject",
          },
        };
      case "check":
        expect(["good", "red"]).toContain(call.outcome);
        if (call.outcome === "red")
          return { type: "candidate.failed", attempt, checks: [], failure: redRung };
        this.green.add(effect.candidate.commit);
        return {
          type: "candidate.passed",
          attempt,
          checks: [],
          flags: [],
          skipped: [],
          review: attempt > 1,
        };
      case "review":
        return { type: "change.approved", attempt };
      case "land": {
        const { commit, parents } = effect.candidate;
        if (this.tip === parents[0]) {
          this.branch.push(commit);
          this.landings.push({ id, commit });
        }
        return this.branch.includes(commit)
          ? { type: "candidate.landed", attempt, commit }
          : { type: "candidate.outdated", attempt };
      }
      case "note":
        return {
          type: "note.written",
          attempt,
          note: writeNote({ attempt, ...effect, repeats: null, diagnosis: null }),
          allowance,
        };
    }
  }
}

const plans = fc
  .array(
    fc.record({ after: fc.array(fc.nat(), { maxLength: 2 }), priority: fc.option(fc.nat(2)) }),
    { minLength: 1, maxLength: 5 },
  )
  .map((drafts) =>
    drafts
      .map(({ after, priority }, index) =>
        spec(`T${index}`, {
          priority,
          dependsOn: index === 0 ? [] : after.map((n) => `T${n % index}`),
        }),
      )
      .reverse(),
  );

const actions = fc.array(
  fc.oneof(
    {
      weight: 10,
      arbitrary: fc.record({
        kind: fc.constant("step" as const),
        outcome: fc.constantFrom<Outcome[]>(
          "good",
          "good",
          "good",
          ...(Object.keys(outcomes) as Outcome[]),
        ),
        killed: fc.constantFrom(false, false, true),
      }),
    },
    {
      weight: 3,
      arbitrary: fc.record({
        kind: fc.constantFrom(
          "skip",
          "retry",
          "answer",
          "cancel",
          "drop",
          "reword",
          "person",
          "late",
        ),
        pick: fc.nat(),
      }),
    },
  ),
  { maxLength: 80, size: "max" },
);

test("whatever happens, each task lands at most once and verified, and the run ends when faults do", () => {
  const seen = new Set<string>();
  fc.assert(
    fc.property(plans, fc.boolean(), actions, (specs, keepGoing, script) => {
      const world = new World(specs, keepGoing);
      for (const action of script) {
        if (action.kind === "step") {
          world.step(action.outcome, action.killed);
        } else {
          const task = world.tasks[action.pick % world.tasks.length] as Task;
          const taskId = task.id;
          if (action.kind === "cancel") world.send(taskId, { type: "change.withdrawn" });
          else if (action.kind === "person") world.branch.push(`person ${world.branch.length}`);
          else if (action.kind === "drop") {
            if (!world.dropped.delete(taskId)) world.dropped.add(taskId);
          } else if (action.kind === "reword") {
            world.specs = world.specs.map((one) =>
              one.id === taskId ? { ...one, hash: `${one.hash}+` } : one,
            );
          } else if (action.kind === "late") {
            const stale = world.reported.filter(
              ([id, event]) =>
                id === taskId &&
                "attempt" in event &&
                event.attempt < task.snapshot.context.attempt,
            );
            for (const [id, event] of stale) expect(world.send(id, event)).toBe(false);
          } else {
            const event = taskEventOf({ kind: action.kind, taskId, text: "Yes" }, task);
            if (event) world.send(taskId, event);
          }
        }
        for (const { snapshot } of world.tasks) {
          const { charged, chargedBeforeRetry } = snapshot.context;
          expect(charged - chargedBeforeRetry).toBeLessThanOrEqual(allowance);
          seen.add(taskState(snapshot));
        }
      }

      // The faults stop, and the user gives whatever is blocked another go.
      for (let turns = 0, result = "busy"; result !== "complete"; turns++) {
        expect(turns).toBeLessThan(100);
        result = world.step("good", false);
        if (result !== "blocked") continue;
        for (const { id, snapshot } of world.tasks) {
          if (snapshot.context.blocked) world.send(id, { type: "task.retried", advice: null });
        }
      }

      for (const { id, snapshot } of world.tasks) {
        const commits = world.landings
          .filter((landing) => landing.id === id)
          .map(({ commit }) => commit);
        expect(commits).toEqual(snapshot.value === "committed" ? [snapshot.context.commit] : []);
        const calls = [...world.journal].filter(
          ([key, call]) => key.startsWith(`${id}/`) && call.outcome !== "limited",
        );
        expect(snapshot.context.charged).toBeLessThanOrEqual(calls.length);
      }
      for (const { commit } of world.landings) expect(world.green).toContain(commit);
    }),
    { seed: 20_261_225, numRuns: 300 },
  );
  expect(seen.size).toBe(7);
}, 60_000);
