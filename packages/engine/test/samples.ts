import { runMachine } from "../src/machines/run-machine.ts";
import { advance, initialSnapshot } from "../src/machines/snapshot.ts";
import type { TaskEvent, Work } from "../src/machines/task-events.ts";
import { taskMachine } from "../src/machines/task-machine.ts";
import type { Task } from "../src/machines/task.ts";
import { unknownUsage } from "../src/ports/agent.ts";

export function spec(id: string, extra: Partial<Task["spec"]> = {}): Task["spec"] {
  return {
    id,
    idDeclared: true,
    hash: `hash-${id}`,
    title: `Title of ${id}`,
    description: "",
    acceptanceCriteria: [],
    details: "",
    done: false,
    dependsOn: [],
    priority: null,
    verify: [],
    ...extra,
  };
}

export function work(extra: Partial<Work> = {}): Work {
  return {
    ending: { kind: "finished" },
    change: { commit: "change", files: ["a.ts"] },
    tag: null,
    summary: "",
    learned: null,
    lastActions: [],
    ...extra,
  };
}

export function worked(attempt: number, extra: Partial<Work> = {}): TaskEvent {
  return { type: "attempt.worked", attempt, usage: unknownUsage, durationMs: 1, ...work(extra) };
}

export const redRung = {
  kind: "rung",
  rung: "test",
  command: "npm test",
  ending: { kind: "exited", code: 1 },
  excerpt: "expected 2, got 3",
} as const;

/** A task after some events, each of which its machine must take. */
export function taskAfter(task: Task["spec"], events: TaskEvent[] = [], position = 0): Task {
  let snapshot = initialSnapshot(taskMachine);
  for (const event of events) {
    const next = advance(taskMachine, JSON.parse(JSON.stringify(snapshot)), event);
    if (!next) throw new Error(`${JSON.stringify(snapshot.value)} refused ${event.type}`);
    snapshot = next;
  }
  return { id: task.id, spec: task, position, snapshot, updatedAt: 0 };
}

export const started = (attempt: number): TaskEvent => ({
  type: "attempt.started",
  attempt,
  start: "tip",
  agent: "claude",
});
export const landedAs = (commit: string): TaskEvent[] => [{ type: "task.found-done", commit }];
export const blocking = [started(1), worked(1, { tag: { kind: "blocked", text: "No key" } })];
export const conflicted = (attempt: number): TaskEvent[] => [
  started(attempt),
  worked(attempt),
  { type: "candidate.failed", attempt, checks: [], failure: { kind: "conflict", files: ["a.ts"] } },
  { type: "note.written", attempt, note: "Conflict", allowance: 1 },
];
export const built = (commit: string, parent: string, attempt = 1): TaskEvent => ({
  type: "candidate.built",
  attempt,
  candidate: { commit, parents: [parent], rungs: [], skipped: [], flags: [], fewerTests: "reject" },
});
export const checked = (
  commit: string,
  { attempt = 1, red = false, review = false } = {},
): TaskEvent => ({
  type: "candidate.checked",
  attempt,
  commit,
  checks: [],
  red: red ? redRung : null,
  review,
});

export const settingsWith = (extra = {}) => ({
  agentsFor: () => [{ kind: "command", command: "agent" }],
  review: false,
  judge: false,
  budget: {},
  prices: {},
  env: { pass: [], drop: [] },
  sandbox: null,
  maxIterations: 0,
  attempts: 2,
  onFailure: "fresh",
  codemodFor: () => null,
  timeBoxMs: 60_000,
  idleTimeoutMs: 60_000,
  parallel: 1,
  verifySlots: 2,
  hostLimits: {},
  verify: true,
  ladder: [{ name: "test", run: "test" }],
  extraRungs: [],
  allowRed: false,
  ratchet: false,
  batch: { tasks: 1, contextTokens: 0 },
  metric: null,
  guard: "reject",
  protect: [],
  maxFileBytes: 1e6,
  secretsWith: () => [],
  notesBy: () => "engine",
  push: false,
  keep: [],
  copy: [],
  prompt: "",
  ...extra,
});

export const runRow = (id) => ({
  id,
  repository: id,
  checkout: "",
  startedOn: "main",
  plan: "plan.json",
  mode: "plan",
  branch: "pawl/plan",
  base: "main",
  baseCommit: "base",
  tip: "base",
  pinned: false,
  handover: null,
  hooks: [],
  flags: {},
  state: "queued",
  snapshot: initialSnapshot(runMachine),
  snapshotVersion: 1,
  epoch: 0,
  owner: null,
  leaseUntil: 0,
  busyMs: 0,
  createdAt: 0,
  updatedAt: 0,
});

export const cause = (file, extra = {}) => ({
  file,
  line: 1,
  rule: "rule",
  message: "It is wrong.",
  isTest: false,
  ...extra,
});

/** What a rung reports that finds these files wrong. */
export const rungFacts = (rung, wrong, extra = {}) => ({
  rung,
  ending: { kind: "exited", code: wrong.length > 0 ? 1 : 0 },
  durationMs: 1,
  excerpt: wrong.join("\n"),
  diagnostics: [],
  causes: wrong.map((file) => cause(file)),
  isNarrowed: false,
  tests: null,
  rerun: null,
  missing: null,
  artifacts: [],
  tries: 1,
  edited: [],
  ...extra,
});

/** Code is in `.js`, `.py` and `.go` files, and the checks are in a file called `checks`. */
export const toyCode = {
  isCode: (path) => /\.(js|py|go)$/.test(path),
  isSource: (path) => toyCode.isCode(path) && !/test|script/.test(path),
  sort: async (paths) => ({
    sources: paths.filter(toyCode.isSource),
    others: paths.filter((path) => path.includes("script")),
    tests: paths.filter((path) => path.includes("test")),
  }),
  brokenText: (path, how) => (path.endsWith(".go") ? "garbled" : how),
  async findOtherCopy({ tests: [test] }, _folder, files) {
    const kind = /^loads (\w+)/.exec((test && (await files.read(test))) ?? "")?.[1];
    return kind ? { kind, test, name: "shop" } : null;
  },
  checksDigest: async (_rungs, files) => (await files.read("checks")) ?? "",
};
