import { expect, test } from "vitest";
import { sliceMachine, sliceState } from "../src/machines/slice-machine.ts";
import { advance, initialSnapshot } from "../src/machines/snapshot.ts";
import { isFitToMerge } from "../src/shipping/auto-merge.ts";
import { explore } from "./graph.ts";
import { spec, taskAfter } from "./samples.ts";

const member = (commit) => ({ commit, task: commit });
const cut = (head, holds) => ({
  type: "slice.cut",
  branch: `for-${head}`,
  push: { head, holds, base: "base", checks: [], rests: "" },
});
const pull = { number: 1, url: "url" };
const opened = [
  { type: "slice.pushed" },
  { type: "slice.opened", pull, described: "body" },
  { type: "slice.announced", described: "body" },
];
const after = (events) =>
  events.reduce(
    (stored, event) => advance(sliceMachine, stored, event),
    initialSnapshot(sliceMachine),
  );

const { edges, untaken } = explore(
  sliceMachine,
  () => [
    { type: "slice.filled", members: [] },
    { type: "slice.held", reason: "" },
    { type: "slice.blocked", reason: "" },
    cut("head", []),
    ...opened,
    { type: "slice.overtaken" },
    { type: "slice.confirmed", rests: "" },
    { type: "slice.heard", ids: [], asks: [] },
    {
      type: "slice.moved",
      head: "head",
      base: "base",
      errand: null,
      theirFiles: [],
      takesOver: false,
    },
    { type: "slice.revising" },
    { type: "slice.answered", replies: [], theirFiles: [] },
    { type: "slice.merge-asked", head: null, tried: "" },
    { type: "slice.replied", key: "" },
    { type: "slice.merged", head: "head", mergedIn: "merge" },
    { type: "slice.closed" },
    { type: "slice.reopened" },
    { type: "slice.merge-withdrawn" },
    { type: "slice.tidied" },
  ],
  ["reason", "described", "hasOthersWork", "earlier", "autoMerge"],
);

test("the paths take every transition", () => {
  expect(untaken).toEqual([]);
});

test("a slice that is over stays over unless a person takes it up, and only a verified head is pushed", () => {
  const isTakenUp = (edge) => /^closed --slice\.(reopened|merged)-->/.test(edge);
  for (const edge of edges.filter((each) => /^(merged|closed) /.test(each) && !isTakenUp(each)))
    expect(edge.split(" ").at(-1)).toBe(edge.split(" ")[0]);
  const toPushing = edges.filter(
    (edge) => edge.endsWith("> pushing") && !edge.startsWith("pushing "),
  );
  expect(new Set(toPushing.map((edge) => edge.split(" ")[1]))).toEqual(
    new Set(["--slice.cut-->", "--slice.reopened-->"]),
  );
  const reopened = (...events) =>
    after([
      cut("first", []),
      ...opened,
      ...events,
      { type: "slice.closed" },
      { type: "slice.reopened" },
    ]);
  expect(reopened().value).toBe("open");
  expect(reopened(cut("second", []))).toMatchObject({
    value: "pushing",
    context: { push: { head: "second" } },
  });
});

test("a slice is fit to merge only while nothing more is asked of it or taken back", () => {
  const ledger = { byCommit: new Map(["a", "b"].map((commit) => [commit, { commit }])) };
  const isFit = (events, { undosAsked = [], tasks = [] } = {}) => {
    const filled = { type: "slice.filled", members: [member("a")] };
    const snapshot = after([filled, cut("first", ["a"]), ...opened, ...events]);
    const run = { row: { snapshot: { context: { undosAsked } } }, tasks };
    return isFitToMerge(run, ledger, { id: "slice-1", snapshot });
  };
  expect(isFit([], { undosAsked: [{ id: "b" }] })).toBe(true);
  expect(isFit([], { undosAsked: [{ id: "a" }] })).toBe(false);
  expect(isFit([], { tasks: [taskAfter(spec("undo-1", { undoes: { id: "a" } }))] })).toBe(false);
  for (const event of [
    { type: "slice.blocked", reason: "" },
    { type: "slice.held", reason: "" },
    { type: "slice.heard", ids: ["1"], asks: [{ kind: "review" }] },
    { type: "slice.filled", members: [member("a"), member("b")] },
  ])
    expect(isFit([event]), event.type).toBe(false);
});

test("only what was in the head that was merged counts as shipped, on either side of a push", () => {
  const revised = [
    { type: "slice.filled", members: [member("a")] },
    cut("first", ["a"]),
    ...opened,
    { type: "slice.filled", members: [member("a"), member("b")] },
    cut("second", ["a", "b"]),
  ];
  for (const events of [revised, [...revised, { type: "slice.pushed" }]]) {
    const shipped = (head) =>
      after([...events, { type: "slice.merged", head, mergedIn: "merge" }]).context.members;
    expect(sliceState(after(events))).toBe("revising");
    expect(after(events).context.branch).toBe("for-first");
    expect([shipped("first"), shipped("second")]).toEqual([
      [member("a")],
      [member("a"), member("b")],
    ]);
  }
});
