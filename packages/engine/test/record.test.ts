import { expect, onTestFinished, test } from "vitest";
import { appendEvent, listEvents } from "../src/store/events.ts";
import { claimRun } from "../src/store/ownership.ts";
import { RunRecord } from "../src/store/record.ts";
import { findRun } from "../src/store/runs.ts";
import { Store } from "../src/store/store.ts";
import { built, checked, redRung, runRow, spec, started, worked } from "./samples.ts";

function openRecord() {
  const store = new Store(":memory:");
  onTestFinished(() => store.close());
  const persistence = { store, clock: () => 0, announce() {} };
  const record = new RunRecord(persistence, claimRun(store, runRow("run"), 0));
  for (const id of ["a", "b"]) record.addTask(spec(id));
  return { record, reopen: () => new RunRecord(persistence, findRun(store, "run")), store };
}

const skip = { type: "task.skipped", by: "user" };

test.each([
  ["a task changes", (record) => record.send("b", skip), false],
  ["the run changes", (record) => record.sendToRun({ type: "run.pause-asked" }), false],
  ["the tip moves", (record) => record.update({ tip: "next" }), false],
  ["a notice is logged", (record) => record.notice("info", "Hello"), true],
  ["an event is refused", (record) => record.send("b", { type: "change.resubmitted" }), true],
])("a decision on the whole run, after which %s, is written: %s", (_name, meanwhile, isWritten) => {
  const { record, reopen } = openRecord();
  const seen = record.look();
  meanwhile(record);
  expect(record.writeIf(seen, () => record.send("a", started(1)))).toBe(isWritten);
  expect(reopen().task("a").snapshot.value).toBe(isWritten ? "running" : "pending");
  expect(seen.tasks.map(({ snapshot }) => snapshot.value)).toEqual(["pending", "pending"]);
});

test("a decision on one task is dropped only if that task changes, even back to the same state", () => {
  const { record } = openRecord();
  const seen = record.task("a");
  record.send("b", skip);
  expect(record.holds(seen)).toBe(true);
  record.send("a", skip);
  record.send("a", { type: "task.retried", advice: null });
  expect(record.holds(seen)).toBe(false);
});

test("a candidate's results are stored for as long as it is its task's candidate", () => {
  const { record, reopen } = openRecord();
  const results = { tally: {}, reds: [redRung] };
  for (const event of [started(1), worked(1), built("c", "base"), checked("c")])
    record.send("a", event);
  record.saveResults("c", results);
  expect(reopen().findResults("c")).toEqual(results);
  record.send("a", { type: "candidate.outdated", attempt: 1 });
  expect(reopen().findResults("c")).toBeUndefined();
});

test("an event says how far its task has come, also one that Pawl 0.1.0 stored", () => {
  const { record, store } = openRecord();
  const approved = { type: "change.approved", attempt: 1 };
  for (const event of [
    started(1),
    worked(1),
    built("c", "base"),
    approved,
    checked("c", { review: true }),
  ])
    record.send("a", event);
  appendEvent(store, "run", 0, { ...checked("d", { red: true }), taskId: "b", state: "verifying" });
  expect(listEvents(store, "run").map(({ step }) => step)).toEqual([
    undefined,
    "queued",
    "checking",
    "checking",
    "green",
    "red",
  ]);
});
