import { describe, expect, test } from "vitest";
import { owedEffect } from "../src/machines/effect.ts";
import { advance } from "../src/machines/snapshot.ts";
import type { TaskEvent } from "../src/machines/task-events.ts";
import { isBusy, taskMachine } from "../src/machines/task-machine.ts";
import { explore } from "./graph.ts";
import {
  blocking,
  built,
  checked,
  conflicted,
  redRung,
  spec,
  started,
  taskAfter,
  work,
  worked,
} from "./samples.ts";

const guardHit = { kind: "guard" as const, hits: ["a.test.ts is deleted."], waivable: true };
const noted = (attempt: number, allowance = 2): TaskEvent => ({
  type: "note.written",
  attempt,
  note: `note ${attempt}`,
  allowance,
});
const handedIn = (attempt: number, before = { blocked: null, skippedBy: null }): TaskEvent => ({
  ...started(attempt),
  maker: { by: "person", work: { change: null }, accept: false, before },
});
const results = (attempt: number): TaskEvent[] => [
  { type: "attempt.placed", attempt, worker: "ash" },
  worked(attempt),
  worked(attempt, { change: null }),
  worked(attempt, { tag: { kind: "decide", text: "Which?" } }),
  worked(attempt, { ending: { kind: "interrupted" } }),
  built("candidate", "tip", attempt),
  { type: "candidate.deferred", attempt, behind: "other" },
  checked("candidate", { attempt }),
  checked("candidate", { attempt, review: true }),
  { type: "candidate.outdated", attempt },
  { type: "candidate.failed", attempt, checks: [], failure: redRung },
  { type: "candidate.failed", attempt, checks: [], failure: { kind: "conflict", files: ["a.ts"] } },
  { type: "candidate.passed", attempt, checks: [], flags: [], skipped: [] },
  { type: "change.approved", attempt },
  { type: "candidate.doubted", attempt, about: "digest", doubts: [] },
  { type: "change.judged", attempt, ruling: null },
  { type: "candidate.failed", attempt, checks: [], failure: guardHit },
  { type: "candidate.landed", attempt, commit: "candidate" },
  noted(attempt),
];

describe("every path", () => {
  const { edges, untaken, snapshots } = explore(
    taskMachine,
    ({ context: { attempt, accepted, conflicts, rejections } }): TaskEvent[] => [
      ...(accepted ? [] : [{ type: "change.accepted", advice: null } as const]),
      ...(attempt === 0 || (attempt === 1 && rejections?.length)
        ? [{ type: "probe.started", start: "tip" } as const]
        : []),
      { type: "probe.dropped" },
      { type: "task.probed", failedBefore: true },
      ...(attempt < 2 || (conflicts === attempt && attempt < 5) ? [started(attempt + 1)] : []),
      // Each kept rejection multiplies the states, and a second one shows nothing new.
      ...results(attempt).filter((event) => !rejections?.length || event.failure !== guardHit),
      { type: "note.written", attempt, note: "No gain", allowance: 2, improves: true },
      { type: "task.found-done", commit: null },
      { type: "change.withdrawn" },
      { type: "change.resubmitted" },
      { type: "change.discarded" },
      { type: "task.retried", advice: null },
      { type: "task.skipped", by: "user" },
      { type: "task.skipped", by: "plan" },
      { type: "task.restored" },
      { type: "allowance.raised", allowance: 3 },
    ],
    [
      "notes",
      "failures",
      "failedBefore",
      "probedOn",
      "behind",
      "triedOn",
      "contested",
      "checks",
      "hearing",
      "experiments",
      "worker",
      "seed",
      "hasStaleMark",
    ],
  );
  // A walk of its own, since each of these multiplies the states of the first.
  const mended = explore(
    taskMachine,
    ({ context: { attempt, blocked, skippedBy, undoneBy } }): TaskEvent[] => [
      ...(attempt === 0 ? [started(1), { type: "probe.started", start: "tip" } as const] : []),
      ...(attempt < 2 ? [handedIn(attempt + 1, { blocked, skippedBy })] : []),
      ...results(attempt).filter(
        (event) => !/placed|deferred|doubted|outdated/.test(event.type) && !event.review,
      ),
      { type: "task.skipped", by: "user" },
      { type: "task.found-done", commit: null },
      { type: "task.found-done", commit: "found" },
      ...[true, false].map((skip) => ({
        type: "task.undone",
        commit: undoneBy ?? "revert",
        advice: "Why",
        skip,
      })),
      { type: "mark.removed" },
    ],
    [
      "notes",
      "failures",
      "failedAs",
      "rejections",
      "seed",
      "contested",
      "conflicts",
      "triedOn",
      "advice",
      "charged",
      "chargedBeforeRetry",
      "probedOn",
    ],
  );

  test("together they take every transition", () => {
    expect([...untaken].filter((transition) => mended.untaken.includes(transition))).toEqual([]);
  });

  test("a person's change and an undo add these edges and no others", () => {
    expect(
      mended.edges.filter((edge) => !edges.includes(edge) && !edge.includes("mark.removed")),
    ).toEqual([
      "blocked --attempt.started--> running",
      "committed --attempt.started--> running",
      "committed --task.undone--> pending",
      "committed --task.undone--> skipped",
      "pending --task.undone--> pending",
      "pending --task.undone--> skipped",
      "probing --attempt.started--> running",
      "skipped --attempt.started--> running",
      "skipped --task.found-done--> committed",
    ]);
  });

  test("the machine has these edges and no others", () => {
    expect(edges).toEqual([
      "blocked --allowance.raised--> pending",
      "blocked --change.accepted--> pending",
      "blocked --task.found-done--> committed",
      "blocked --task.retried--> pending",
      "blocked --task.skipped--> skipped",
      "committed --task.restored--> pending",
      "failed-note --note.written--> blocked",
      "failed-note --note.written--> pending",
      "failed-note --note.written--> skipped",
      "pending --attempt.started--> running",
      "pending --change.accepted--> pending",
      "pending --change.discarded--> pending",
      "pending --change.resubmitted--> verifying.queued",
      "pending --probe.started--> probing",
      "pending --task.found-done--> committed",
      "pending --task.retried--> pending",
      "pending --task.skipped--> skipped",
      "probing --change.accepted--> pending",
      "probing --change.discarded--> pending",
      "probing --probe.dropped--> pending",
      "probing --task.found-done--> committed",
      "probing --task.probed--> pending",
      "probing --task.retried--> pending",
      "probing --task.skipped--> skipped",
      "running --attempt.placed--> running",
      "running --attempt.worked--> blocked",
      "running --attempt.worked--> failed-note",
      "running --attempt.worked--> pending",
      "running --attempt.worked--> verifying.queued",
      "running --change.discarded--> pending",
      "running --task.skipped--> skipped",
      "skipped --task.restored--> pending",
      "skipped --task.retried--> pending",
      "verifying.checked --candidate.doubted--> verifying.judging",
      "verifying.checked --candidate.failed--> failed-note",
      "verifying.checked --candidate.outdated--> verifying.queued",
      "verifying.checked --candidate.passed--> verifying.landing",
      "verifying.checked --change.discarded--> pending",
      "verifying.checked --change.withdrawn--> pending",
      "verifying.checked --task.skipped--> skipped",
      "verifying.checking --candidate.checked--> verifying.checked",
      "verifying.checking --candidate.checked--> verifying.reviewing",
      "verifying.checking --candidate.failed--> failed-note",
      "verifying.checking --candidate.outdated--> verifying.queued",
      "verifying.checking --change.approved--> verifying.checking",
      "verifying.checking --change.discarded--> pending",
      "verifying.checking --change.withdrawn--> pending",
      "verifying.checking --task.skipped--> skipped",
      "verifying.judging --candidate.failed--> failed-note",
      "verifying.judging --candidate.outdated--> verifying.queued",
      "verifying.judging --change.discarded--> pending",
      "verifying.judging --change.judged--> verifying.checked",
      "verifying.judging --change.withdrawn--> pending",
      "verifying.judging --task.skipped--> skipped",
      "verifying.landing --candidate.landed--> committed",
      "verifying.landing --candidate.outdated--> verifying.queued",
      "verifying.queued --candidate.built--> verifying.checking",
      "verifying.queued --candidate.deferred--> verifying.queued",
      "verifying.queued --candidate.failed--> failed-note",
      "verifying.queued --change.approved--> verifying.queued",
      "verifying.queued --change.discarded--> pending",
      "verifying.queued --change.withdrawn--> pending",
      "verifying.queued --task.found-done--> committed",
      "verifying.queued --task.skipped--> skipped",
      "verifying.reviewing --candidate.failed--> failed-note",
      "verifying.reviewing --candidate.outdated--> verifying.queued",
      "verifying.reviewing --change.approved--> verifying.checked",
      "verifying.reviewing --change.discarded--> pending",
      "verifying.reviewing --change.withdrawn--> pending",
      "verifying.reviewing --task.skipped--> skipped",
    ]);
  });

  test("a stored snapshot is the same as one that stayed in memory", () => {
    for (const { stored, live } of snapshots) {
      expect([stored.value, stored.context]).toEqual([live.value, live.context]);
    }
  });

  test("exactly the states that are tagged busy owe an effect", () => {
    for (const { stored } of snapshots) {
      const resting = ["pending", "committed", "blocked", "skipped"].includes(stored.value);
      expect(owedEffect(stored) === null).toBe(resting);
      expect(isBusy(stored.value)).toBe(!resting);
    }
  });

  test("no state takes the result of another attempt", () => {
    for (const { stored } of snapshots) {
      const stale = [...results(stored.context.attempt - 1), started(stored.context.attempt)];
      expect(stale.filter((event) => advance(taskMachine, stored, event))).toEqual([]);
    }
  });

  test("no edit of the plan reopens what has landed", () => {
    const landed = snapshots.filter(({ stored }) => stored.context.commit !== null);
    expect(landed).not.toEqual([]);
    for (const { stored } of landed) {
      expect(advance(taskMachine, stored, { type: "task.restored" })).toBeNull();
    }
  });
});

describe("attempts", () => {
  const after = (...events: TaskEvent[]) => taskAfter(spec("T1"), events).snapshot;
  const failed = (attempt: number) => [
    started(attempt),
    worked(attempt, { change: null }),
    noted(attempt),
  ];

  test("the last failure of the allowance blocks the task", () => {
    expect(after(...failed(1)).value).toBe("pending");
    expect(after(...failed(1), ...failed(2)).context).toMatchObject({
      notes: ["note 1", "note 2"],
      blocked: { kind: "exhausted", message: "Used up all 2 attempts. The agent changed nothing." },
    });
  });

  test.each([
    { kind: "interrupted" },
    { kind: "sign-in", reason: "401" },
    { kind: "missing", reason: "not found" },
    { kind: "outage", reason: "529" },
    { kind: "rate-limit", reason: "429", until: null },
  ] as const)("$kind costs none, and its number is not reused", (ending) => {
    expect(after(started(1), worked(1, { ending }))).toMatchObject({
      value: "pending",
      context: { attempt: 1, charged: 0, work: null },
    });
  });

  test("a conflict costs none", () => {
    const failure = { kind: "conflict", files: [] as string[] } as const;
    const { context } = after(
      started(1),
      worked(1),
      { type: "candidate.failed", attempt: 1, checks: [], failure },
      noted(1, 1),
    );
    expect(context).toMatchObject({ charged: 0, blocked: null, notes: ["note 1"] });
  });

  test("the fifth conflict blocks the task, and more attempts do not free it", () => {
    const conflicts = (count: number) =>
      Array.from({ length: count }, (_, index) => conflicted(index + 1)).flat();
    expect(after(...conflicts(4)).value).toBe("pending");
    const blocked = after(...conflicts(5));
    expect(blocked.context).toMatchObject({ charged: 0, blocked: { kind: "exhausted" } });
    expect(advance(taskMachine, blocked, { type: "allowance.raised", allowance: 9 })).toBeNull();
    const retried = after(
      ...conflicts(5),
      { type: "task.retried", advice: null },
      ...conflicted(6),
    );
    expect(retried.value).toBe("pending");
  });

  test("the checks of a candidate that was restacked are dropped", () => {
    const outdated = { type: "candidate.outdated", attempt: 1 } as const;
    const restacked = after(
      started(1),
      worked(1),
      built("old", "a"),
      outdated,
      built("new", "tip"),
    );
    expect(advance(taskMachine, restacked, checked("old"))).toBeNull();
    expect(advance(taskMachine, restacked, checked("new"))).not.toBeNull();
  });

  test("a change that Pawl 0.1.0 stored as rejected can be accepted, also after another attempt", () => {
    const { rejections: _none, ...context } = after(...failed(1)).context;
    const stored = { ...after(), context: { ...context, start: "old", rejected: work() } };
    const cutShort = [started(2), worked(2, { ending: { kind: "interrupted" } })];
    const accepted = [...cutShort, { type: "change.accepted", advice: null }].reduce(
      (snapshot, event) => advance(taskMachine, snapshot, event),
      stored,
    );
    expect(accepted.context).toMatchObject({ start: "old", work: work(), rejections: [] });
  });

  test("a probe on a newer tip leaves a rejected change on the base that it was made on", () => {
    const failure = { kind: "guard", hits: ["A test is gone."], waivable: true };
    const { context } = after(
      started(1),
      worked(1),
      { type: "candidate.failed", attempt: 1, checks: [], failure },
      noted(1),
      { type: "probe.started", start: "newer tip" },
      { type: "change.accepted", advice: null },
    );
    expect(context).toMatchObject({ start: "tip", work: { change: { commit: "change" } } });
  });

  test("a retry gives a fresh allowance and keeps the count", () => {
    const snapshot = after(
      ...failed(1),
      ...failed(2),
      { type: "task.retried", advice: "Hint" },
      ...failed(3),
    );
    expect(snapshot).toMatchObject({ value: "pending", context: { charged: 3, advice: ["Hint"] } });
  });

  test.each([
    ["rate-limit", 1],
    ["outage", 1],
    ["cannot-pay", 1],
    ["interrupted", undefined],
  ])("work that ends as %s leaves the seed %s", (kind, attempt) => {
    const { seed } = after(started(1), worked(1, { ending: { kind, reason: "" } })).context;
    expect(seed?.attempt).toBe(attempt);
  });

  test("a wait does not give failed work another session", () => {
    const fails = (attempt: number) => [
      started(attempt),
      worked(attempt, { ending: { kind: "time-box" } }),
      { ...noted(attempt, 9), continues: true },
    ];
    const waits = [started(2), worked(2, { ending: { kind: "outage", reason: "" } })];
    expect(after(...fails(1), ...waits).context.seed).toMatchObject({ attempt: 2 });
    expect(after(...fails(1), ...waits, ...fails(3)).context.seed).toBeUndefined();
  });

  test.each([
    ["is red", redRung, { command: "mod", output: 1 }],
    ["conflicts, and so runs again", { kind: "conflict", files: [] }, undefined],
  ])("a codemod that %s costs none", (_how, failure, codemod) => {
    const { value, context } = after(
      { ...started(1), maker: { by: "codemod", command: "mod" } },
      worked(1, { by: "codemod" }),
      { type: "candidate.failed", attempt: 1, checks: [], failure },
      noted(1, 1),
    );
    expect([value, context.charged, context.codemod]).toEqual(["pending", 0, codemod]);
  });

  test("only NOCHANGE takes an empty change to the ladder", () => {
    const state = (kind: "no-change" | "complete") =>
      after(started(1), worked(1, { change: null, tag: { kind, text: "x" } })).value;
    expect(state("no-change")).toEqual({ verifying: "queued" });
    expect(state("complete")).toBe("failed-note");
  });

  test("the work of a blocked attempt is never resubmitted", () => {
    const ways: TaskEvent[][] = [
      [{ type: "task.retried", advice: null }],
      [{ type: "task.found-done", commit: null }, { type: "task.restored" }],
      [{ type: "task.skipped", by: "plan" }, { type: "task.restored" }],
    ];
    for (const way of ways) {
      expect(
        advance(taskMachine, after(...blocking, ...way), { type: "change.resubmitted" }),
      ).toBeNull();
    }
  });
});
