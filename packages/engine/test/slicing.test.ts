import { expect, test } from "vitest";
import { sliceMachine } from "../src/machines/slice-machine.ts";
import { advance, initialSnapshot } from "../src/machines/snapshot.ts";
import { askIn, newFailures, revisionFor, tellingLines } from "../src/shipping/asks.ts";
import { assign, memberOf } from "../src/shipping/assign.ts";
import { groupingBy } from "../src/shipping/group.ts";
import { findNeed, untangle } from "../src/shipping/needs.ts";
import { spec, taskAfter } from "./samples.ts";

/** `T1`, `T2`… with these files, or with `[files, spec]`. */
const changesOf = (...all) =>
  all.map((given, order) => {
    const [names, extra] = [given].flat();
    const [commit, files] = [`T${order + 1}`, names.split(" ")];
    const task = taskAfter(spec(commit, extra));
    return { commit, order, task, files, shown: files, created: [], isMend: false, reverts: [] };
  });
const sliceOf = (id, changes, context = {}) => {
  const filled = { type: "slice.filled", group: "a", members: changes.map(memberOf) };
  const snapshot = advance(sliceMachine, initialSnapshot(sliceMachine), filled);
  return { id, snapshot: { ...snapshot, context: { ...snapshot.context, ...context } } };
};
const byDir = groupingBy("dir", null);
const assigned = (slices, changes, maxFiles = 3) =>
  assign(slices, changes, { groupOf: byDir, maxFiles }).map(
    ({ id, members }) => `${id ?? "new"}: ${members.map(({ commit }) => commit).join(" ")}`,
  );

test("a task goes with the folder of its code, or with all of its owners", () => {
  expect(byDir(["package.json", "src/cart/a.ts", "test/cart/a.ts", "test/cart/b.ts"], "")).toBe(
    "src/cart",
  );
  expect([byDir(["README.md"], ""), byDir(["test/a.ts"], "")]).toEqual([".", "test"]);
  const byOwners = groupingBy("owners", { ownersOf: (file) => (file === "x" ? [] : [`@${file}`]) });
  expect([byOwners(["b", "a", "b", "x"], ""), byOwners(["x"], "")]).toEqual(["@a @b", "no owner"]);
});

test("a file counts once towards maxFiles, and a task that is too large has a slice to itself", () => {
  const changes = changesOf("a/1 a/2", "b/1", "a/2 a/3", "a/4 a/5 a/6 a/7", "a/8");
  expect(assigned([], changes)).toEqual(["new: T1 T3", "new: T2", "new: T4", "new: T5"]);
});

test("new work never joins a slice that is out, but a revision does, however full that is", () => {
  const changes = changesOf("a/1", "a/2", [
    "b/1 b/2 b/3 b/4",
    { revises: { id: "T1", brief: "" } },
  ]);
  const out = sliceOf("slice-1", changes.slice(0, 1), { branch: "sent" });
  expect(assigned([out], changes)).toEqual(["slice-1: T1 T3", "new: T2"]);
});

test("a waiting slice loses what was undone, and one that has not changed is not written", () => {
  const changes = changesOf("a/1", "a/2");
  const slices = changes.map((change, index) => sliceOf(`slice-${index + 1}`, [change]));
  expect(assigned(slices, changes.slice(1))).toEqual(["slice-1: "]);
});

test("the change that a slice needs is found in a few climbs, and in two if the plan names it", async () => {
  const search = async (needed, extra = {}) => {
    const all = changesOf(...Array.from({ length: 1000 }, () => "x"), ["y", extra]);
    let climbs = 0;
    const found = await findNeed(all.slice(-1), all.slice(0, -1), async (more) => {
      climbs++;
      return more.some(({ commit }) => commit === needed);
    });
    return [found?.commit, climbs];
  };
  for (const needed of ["T1", "T377", "T1000"]) {
    const [found, climbs] = await search(needed);
    expect([found, climbs <= 11]).toEqual([needed, true]);
  }
  expect(await search("T377", { dependsOn: ["T377"] })).toEqual(["T377", 2]);
  expect(await search("none")).toEqual([undefined, 1]);
});

test("slices in a circle are split where joining them would pass maxFiles", () => {
  const changes = changesOf("a/1", "b/2", "a/3");
  const ledger = { byCommit: new Map(changes.map((change) => [change.commit, change])) };
  const circle = (isJoined) => [
    sliceOf("slice-1", [changes[0], changes[2]], { needs: ["T2"], isJoined }),
    sliceOf("slice-2", [changes[1]], { needs: ["T1"] }),
  ];
  expect(untangle(ledger, circle(false), 3)).toEqual({ kind: "join", changes });
  expect(untangle(ledger, circle(false), 2)).toMatchObject({
    earlier: [changes[0]],
    later: [changes[2]],
  });
  expect(untangle(ledger, circle(true), 2).kind).toBe("join");
});

test("only a request for changes, or text that starts with /pawl, asks for anything", () => {
  const lines = [
    { file: "a.ts", line: 3, text: "/pawl rename it" },
    { file: "b.ts", line: null, text: "Nice" },
  ];
  const asked = (kind, text, given = []) =>
    askIn({ id: "1", author: "x", kind, text, lines: given })?.text;
  expect(asked("changes-requested", "See below", lines)).toBe(
    "See below\n\na.ts:3: rename it\n\nb.ts: Nice",
  );
  expect(asked("review", "Fine", lines)).toBe("a.ts:3: rename it");
  expect(asked("comment", " /Pawl: do it")).toBe("do it");
  for (const text of ["Try /pawl", "/pawlish", "> /pawl quoted", "/pawl"])
    expect(asked("comment", text)).toBeUndefined();
});

test("a revision follows up the task whose files are spoken of", () => {
  const own = changesOf("a/1", "a/2", "a/3");
  const ask = (files) => [{ kind: "review", id: "1", from: "x", text: "", files }];
  expect([["a/2"], []].map((files) => revisionFor("s", ask(files), own).revises)).toEqual([
    "T2",
    "T3",
  ]);
});

test("a red check counts unless it is red on the base, and waits while it runs there", () => {
  const failed = [{ name: "test (pull_request)", state: "failed" }];
  const against = (state) => newFailures(failed, [{ name: "test (push)", state }]);
  expect(["passed", "failed", "pending"].map(against)).toEqual([failed, [], null]);
  expect(newFailures(failed, [])).toEqual(failed);
});

test("of a long log, the failure and the end are kept", () => {
  const noise = (word) =>
    Array.from({ length: 500 }, (_, at) => `2026-01-01T10:00:00.1Z ${word} ${at}`);
  const log = [
    ...noise("fetch"),
    "TypeError: x is no function",
    "  at cart.ts:3",
    ...noise("clean"),
  ];
  const lines = tellingLines(log.join("\n")).split("\n");
  expect(lines.slice(0, 3)).toEqual(["fetch 499", "TypeError: x is no function", "  at cart.ts:3"]);
  expect([lines.length, lines.at(-1)]).toEqual([25, "clean 499"]);
});
