import { setImmediate } from "node:timers/promises";
import fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { kinds } from "../src/kinds/all.ts";
import { runIntent } from "../src/machines/run-machine.ts";
import { isSettled } from "../src/machines/task.ts";
import { Store } from "../src/store/store.ts";
import { listTasks } from "../src/store/tasks.ts";
import { runRow, settingsWith } from "./samples.ts";
import { Owner } from "./simulation/owner.ts";
import { plans, scripts } from "./simulation/scripts.ts";
import { World } from "./simulation/world.ts";

/** Makes the start of an attempt an await of its own, as it is for a merge. */
const slowToBegin = ({ priority }) =>
  priority === 1 ? { begin: (tip, starts) => starts.withMerged(tip) } : null;

let store;
beforeEach(() => {
  store = new Store(":memory:");
  kinds.unshift(slowToBegin);
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] });
});
afterEach(() => {
  vi.useRealTimers();
  kinds.shift();
  store.close();
});

/** A run, its world, and whichever process owns it now. */
class Simulation {
  static #runs = 0;
  readonly world;
  readonly events = [];
  readonly #settings;
  readonly #row;
  owner;
  /** The first promise that an event has broken. */
  #broken = null;

  constructor(specs, settings) {
    this.world = new World(specs);
    this.#settings = settings;
    this.#row = runRow(`run-${++Simulation.#runs}`);
    this.start();
  }

  get tasks() {
    return this.owner.record.tasks;
  }

  /** Whatever the last owner was waiting for never comes, and its lease is taken. */
  start() {
    const persistence = { store, clock: () => 0, announce() {} };
    this.owner = new Owner(persistence, this.#row, this.world, this.#settings, (event, record) => {
      this.events.push(event);
      try {
        this.#check(event, record);
      } catch (error) {
        this.#broken ??= error;
      }
    });
  }

  #check(event, record) {
    const task = record.task(event.taskId);
    if (event.type === "attempt.started") {
      expect(runIntent(record.row.snapshot)).toBe("working");
      const needed = record.tasks.filter(({ id }) => task.spec.dependsOn.includes(id));
      expect(needed.filter((other) => !isSettled(other))).toEqual([]);
      const running = record.tasks.filter(({ snapshot }) => snapshot.value === "running");
      expect(running.length).toBeLessThanOrEqual(this.#settings.parallel);
    }
    // A sound change is never blamed for one that was ahead of it.
    if (event.type === "candidate.failed" && event.failure.kind === "rung")
      expect(["red", "clashing"]).toContain(this.world.calls.get(`${task.id}/${event.attempt}`));
    if (event.type === "run.completed") expect(record.tasks.every(isSettled)).toBe(true);
    if (task) {
      const { charged, chargedBeforeRetry } = task.snapshot.context;
      expect(charged - chargedBeforeRetry).toBeLessThanOrEqual(this.#settings.attempts);
    }
  }

  disturb(kind, pick) {
    const { world, owner } = this;
    const { id: taskId, snapshot } = this.tasks[pick % this.tasks.length];
    if (kind === "kill") this.start();
    else if (kind === "interrupt") owner.interrupt();
    else if (kind === "person") world.personCommits();
    else if (kind === "drop") {
      if (!world.dropped.delete(taskId) && world.plan.tasks.length > 1) world.dropped.add(taskId);
    } else if (kind === "reword") {
      world.specs = world.specs.map((one) =>
        one.id === taskId ? { ...one, hash: `${one.hash}+` } : one,
      );
    } else if (kind === "late") {
      const stale = this.events.filter(
        (event) => event.taskId === taskId && event.attempt < snapshot.context.attempt,
      );
      for (const event of stale) expect(owner.record.send(taskId, event)).toBe(false);
    } else if (["pause", "resume", "cancel"].includes(kind)) owner.hear({ kind });
    else owner.hear({ kind, taskId, text: "Yes" });
  }

  /** Lets one await go on. If there is none, time passes, or the user starts the run again. */
  async step(pick) {
    await setImmediate();
    const { owner } = this;
    if (owner.ending) this.start();
    else if (owner.waiting.length > 0) owner.resume(pick);
    else vi.advanceTimersByTime(1000);
    await setImmediate();
    if (owner.fault ?? this.#broken) throw owner.fault ?? this.#broken;
  }
}

test.each([1, 4])(
  "whatever happens, %i at a time, each task lands at most once and verified, and the run ends when faults do",
  async (parallel) => {
    const seen = new Set();
    const property = fc.asyncProperty(
      plans,
      fc.boolean(),
      fc.boolean(),
      scripts,
      async (specs, keepGoing, review, script) => {
        const run = new Simulation(specs, settingsWith({ parallel, keepGoing, review }));
        const { world } = run;
        for (const { outcome, first, pick } of script) {
          world.outcome = outcome;
          if (first) run.disturb(first, pick);
          await run.step(pick);
        }

        // The faults stop, and the user gives whatever is blocked another go.
        world.outcome = "good";
        run.start();
        for (let turns = 0; run.owner.ending?.type !== "run.completed"; turns++) {
          expect(turns).toBeLessThan(1000);
          for (const { id, snapshot } of run.tasks)
            if (snapshot.context.blocked) run.owner.hear({ kind: "retry", taskId: id });
          await run.step(turns);
        }

        for (const { id, snapshot } of listTasks(store, run.owner.record.id)) {
          const commits = world.landings.filter((one) => one.id === id).map(({ commit }) => commit);
          expect(commits).toEqual(snapshot.value === "committed" ? [snapshot.context.commit] : []);
          const calls = [...world.calls].filter(
            ([key, did]) => key.startsWith(`${id}/`) && did !== "limited",
          );
          expect(snapshot.context.charged).toBeLessThanOrEqual(calls.length);
        }
        expect(world.isRed(world.tip)).toBe(false);
        for (const { type, state, step, failure } of run.events)
          seen.add(type).add(state).add(step).add(failure?.kind);
        vi.clearAllTimers();
      },
    );
    await fc.assert(property, { seed: 20_261_225, numRuns: 100 });

    // The scripts have to reach all of this, or the promises above were hardly tried.
    const states = [
      "pending",
      "running",
      "verifying",
      "failed-note",
      "committed",
      "blocked",
      "skipped",
    ];
    const rare = [
      "reviewing",
      "rung",
      "probe.dropped",
      "change.resubmitted",
      "run.paused",
      "run.cancelled",
    ];
    const racing = parallel > 1 ? ["candidate.outdated", "candidate.deferred", "conflict"] : [];
    expect([...states, ...rare, ...racing].filter((one) => !seen.has(one))).toEqual([]);
  },
);
