import { expect } from "vitest";
import { prosePlan } from "../../src/sources/source.ts";
import { built, redRung, worked } from "../samples.ts";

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
};

/** What lies outside the engine and outlasts a kill: git, the plan, and what the agents have done. */
export class World {
  readonly branch = ["base"];
  /** Every commit: its parent, and the attempt that it holds. */
  readonly commits = new Map();
  readonly green = new Set();
  readonly landings = [];
  /** By task and attempt. An agent is called once for each. */
  readonly calls = new Map();
  readonly dropped = new Set();
  specs;
  /** What the next agent will do. */
  outcome = "good";

  constructor(specs) {
    this.specs = specs;
  }

  get tip() {
    return this.branch.at(-1);
  }

  get plan() {
    const tasks = this.specs.filter(({ id }) => !this.dropped.has(id));
    return { ...prosePlan("pawl", tasks), declaresDependencies: true };
  }

  /** The commits from this one back to the base, or to another. */
  history(commit, since = "base") {
    return commit === since || commit === "base"
      ? []
      : [commit, ...this.history(this.commits.get(commit).parent, since)];
  }

  meets(outcome, parent, start) {
    return this.history(parent, start).some((one) => this.commits.get(one).outcome === outcome);
  }

  isRed(commit) {
    return this.history(commit).some((one) => {
      const { parent, outcome, start } = this.commits.get(one);
      return outcome === "red" || (outcome === "clashing" && this.meets(outcome, parent, start));
    });
  }

  commit(fields) {
    const commit = `c${this.commits.size}`;
    this.commits.set(commit, fields);
    return commit;
  }

  personCommits() {
    this.branch.push(this.commit({ parent: this.tip }));
  }

  advance(from, to) {
    if (this.tip === from) {
      expect(this.green).toContain(to);
      this.branch.push(to);
      this.landings.push({ id: this.commits.get(to).id, commit: to });
    }
    return this.branch.includes(to);
  }

  work({ id, snapshot }) {
    const key = `${id}/${snapshot.context.attempt}`;
    if (!this.calls.has(key)) this.calls.set(key, this.outcome);
    return worked(snapshot.context.attempt, outcomes[this.calls.get(key)]);
  }

  build({ task: { id, snapshot }, parent }) {
    const { attempt, start } = snapshot.context;
    const outcome = this.calls.get(`${id}/${attempt}`);
    if (outcome !== "sameLines" || !this.meets(outcome, parent, start))
      return built(this.commit({ id, parent, outcome, start }), parent, attempt);
    const failure = { kind: "conflict", files: ["a.ts"] };
    return { type: "candidate.failed", attempt, checks: [], failure };
  }

  climb(commit) {
    const found = {
      checks: [{ rung: "test", command: "test", tests: null }],
      results: { tally: {}, reds: [] },
    };
    if (this.isRed(commit)) return { kind: "red", ...found, failure: redRung };
    this.green.add(commit);
    return { kind: "green", ...found };
  }
}
