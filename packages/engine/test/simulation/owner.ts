import { isDeepStrictEqual } from "node:util";
import { performer } from "../../src/attempt/perform.ts";
import { Conductor } from "../../src/landing/conductor.ts";
import { AgentCalls } from "../../src/limits/agent-calls.ts";
import { noLimit } from "../../src/limits/host-slots.ts";
import { drive } from "../../src/loop/loop.ts";
import { runIntent } from "../../src/machines/run-machine.ts";
import { applyCommands } from "../../src/run/apply-commands.ts";
import { asStop } from "../../src/run/carry-out.ts";
import { endRun } from "../../src/run/ending.ts";
import { openRun } from "../../src/run/start.ts";
import { RunInputs } from "../../src/sources/inputs.ts";
import { insertCommand } from "../../src/store/commands.ts";
import { claimRun } from "../../src/store/ownership.ts";
import { RunRecord } from "../../src/store/record.ts";
import { findRun } from "../../src/store/runs.ts";
import { Tip } from "../../src/tip/tip.ts";

/**
 * One process that owns the run. Its loop, conductor, gates, tip, record and commands are the real
 * ones. Whatever they await outside the engine stops until `resume` lets it go on, before it has its
 * effect and again after, so that anything can happen at any await.
 */
export class Owner {
  readonly record;
  readonly waiting = [];
  readonly #store;
  readonly #abort = new AbortController();
  /** The event that has ended the run, or the error that its loop has thrown. */
  ending = null;
  fault = null;

  constructor(persistence, row, world, settings, onEvent) {
    const { store, clock } = persistence;
    const stored = findRun(store, row.id);
    const record = new RunRecord(persistence, claimRun(store, row, clock()), (event) =>
      onEvent(event, record),
    );
    this.record = record;
    this.#store = store;
    const attached = { specs: [], order: null, tag: null };
    const files = { plan: Buffer.alloc(0), attached, guidance: [], steering: "" };
    const reading = { plan: world.plan, files };
    const prepared = { row: stored ?? row, inputs: reading, settings, landed: new Map() };
    record.write(() => openRun(record, prepared, { ...persistence, kept: {} }));

    const slowly =
      (effect) =>
      async (...args) => {
        await new Promise((resolve) => this.waiting.push(resolve));
        const result = effect(...args);
        await new Promise((resolve) => this.waiting.push(resolve));
        return result;
      };
    const { signal } = this.#abort;
    const watchFor = (_taskId, own = signal) => ({ signal: own });
    const base = { ...persistence, record, settings, signal, watchFor, watch: watchFor(null) };
    const inputs = new RunInputs(base, reading);
    inputs.treeWithPlan = async () => null;
    inputs.refresh = slowly(() => {
      const { plan } = world;
      if (!isDeepStrictEqual(plan, inputs.plan)) inputs.accept({ plan, files });
      return true;
    });
    const climb = slowly((commit, watch) =>
      watch.signal.aborted ? { kind: "interrupted" } : world.climb(commit),
    );
    const ladder = { climb, climbFor: (_task, ...args) => climb(...args) };
    const branch = {
      find: slowly(() => world.tip),
      advance: slowly((from, to) => world.advance(from, to)),
      history: slowly(() => []),
      push: slowly(() => null),
    };
    const rungs = async () => settings.ladder;
    const tools = { ladder: rungs, finalLadder: rungs };
    const given = { ...base, inputs, ladder, tools, bookkeeping: { paths: [] } };
    const parts = { ...given, tip: new Tip({ ...given, branch }), calls: new AgentCalls(base) };

    const agents = {
      work: (task) => world.work(task),
      review: ({ snapshot }) => ({ type: "change.approved", attempt: snapshot.context.attempt }),
      note: ({
        snapshot: {
          context: { attempt },
        },
      }) => ({ type: "note.written", attempt, note: "No", allowance: settings.attempts }),
    };
    const perform = async (task, effect, watch) => {
      if (!(effect.kind in agents)) return performer(parts)(task, effect, watch);
      record.send(task.id, await slowly(agents[effect.kind])(task));
    };
    drive({
      ...parts,
      perform,
      runner: { queueFor: () => noLimit },
      starts: { withMerged: slowly((tip) => tip) },
      lastKeptAttempt: () => 0,
      conductor: new Conductor({ ...parts, build: slowly((next) => world.build(next)) }),
      maintenance: { next: () => null },
    })
      .catch(asStop)
      .then((ending) => {
        endRun(record, ending);
        applyCommands(store, record);
        this.ending = ending;
      })
      .catch((error) => (this.fault = error));
  }

  resume(pick) {
    this.waiting.splice(pick % this.waiting.length, 1)[0]();
  }

  /** As the heartbeat does. */
  hear(command) {
    insertCommand(this.#store, this.record.id, command);
    applyCommands(this.#store, this.record);
    if (runIntent(this.record.row.snapshot) === "cancelling") this.interrupt();
  }

  interrupt() {
    this.#abort.abort();
  }
}
