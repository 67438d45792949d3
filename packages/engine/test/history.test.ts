import { expect, test } from "vitest";
import { takenBackIn } from "../src/tip/history.ts";

const task = (commit: string, id: string, more = {}) => ({
  commit,
  runId: "run",
  task: { id, hash: id },
  ...more,
});
const undo = (commit: string, id: string, commits: string[], runId = "run") => ({
  commit,
  runId,
  task: null,
  undoes: { id, why: "", skip: false, commits },
});
const revert = (commit: string, of: string) => ({ commit, reverts: [of] });
const revision = { added: { text: "More", revises: "T1" } };

test.each([
  ["an undo", [task("a1", "T1"), task("b1", "T2"), undo("u1", "T1", ["a1"])], { a1: "u1" }],
  [
    "an undo, and the task again",
    [task("a1", "T1"), undo("u1", "T1", ["a1"]), task("a2", "T1")],
    { a1: "u1" },
  ],
  [
    "two undos of one task",
    [task("a1", "T1"), undo("u1", "T1", ["a1"]), task("a2", "T1"), undo("u2", "T1", ["a2"])],
    { a1: "u1", a2: "u2" },
  ],
  [
    "an undo that was rebased",
    [task("a1", "T1"), task("r1", "T1-r1", revision), undo("u1", "T1", ["old"])],
    { a1: "u1", r1: "u1" },
  ],
  [
    "an undo under a new run id",
    [task("a1", "T1"), undo("u1", "T1", ["a1"], "rebuilt")],
    { a1: "u1" },
  ],
  ["another run's undo of its own T1", [task("a1", "T1"), undo("u1", "T1", ["x1"], "other")], {}],
  ["a revert with a short id", [task("a123", "T1"), revert("v1", "a1")], { a123: "v1" }],
  ["a revert that is reverted", [task("a1", "T1"), revert("v1", "a1"), revert("v2", "v1")], {}],
  [
    "and once more",
    [task("a1", "T1"), revert("v1", "a1"), revert("v2", "v1"), revert("v3", "v2")],
    { a1: "v1" },
  ],
  [
    "an undo that is reverted",
    [task("a1", "T1"), undo("u1", "T1", ["a1"]), revert("v1", "u1")],
    { u1: "v1" },
  ],
])("what is taken back after %s", (_what, oldestFirst, expected) => {
  const takenBack = [...takenBackIn(oldestFirst.toReversed())].map(([commit, { by }]) => [
    commit,
    by,
  ]);
  expect(Object.fromEntries(takenBack)).toEqual(expected);
});
