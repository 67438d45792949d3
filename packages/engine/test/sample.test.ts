import { expect, test } from "vitest";
import { chooseSample } from "../src/loop/sample.ts";
import { forecastSum, shareInterval } from "../src/reports/intervals.ts";
import { readSample, sampleReport } from "../src/reports/sample.ts";
import { saveCall } from "../src/store/calls.ts";
import { appendEvent, lastEventId } from "../src/store/events.ts";
import { insertRun, listRuns } from "../src/store/runs.ts";
import { Store } from "../src/store/store.ts";
import { listTasks } from "../src/store/tasks.ts";
import { createProject, ownFile, unlessBroken } from "./project.ts";
import { blocking, landedAs, runRow, spec, started, taskAfter, worked } from "./samples.ts";

test("a sample is spread evenly, whatever order the tasks come in", () => {
  const tasks = Array.from({ length: 100 }, (_, n) => taskAfter(spec(`T${n}`), [], n));
  expect(chooseSample(tasks.toReversed(), 5)).toEqual(["T10", "T30", "T50", "T70", "T90"]);
  for (const size of [0, 1, 7, 99, 100, 500])
    expect(new Set(chooseSample(tasks, size)).size).toBe(Math.min(size, 100));
});

test("a sample has only tasks of the plan that can start", () => {
  const tasks = [
    taskAfter(spec("landed"), landedAs("a")),
    taskAfter(spec("blocked"), blocking),
    taskAfter(spec("running"), [started(1)]),
    taskAfter(spec("ready", { dependsOn: ["landed"] })),
    taskAfter(spec("waiting", { dependsOn: ["ready"] })),
    { ...taskAfter(spec("repair-1")), position: null },
  ];
  expect(chooseSample(tasks, 9)).toEqual(["ready"]);
});

const near = (low: number, high: number) => ({
  low: expect.closeTo(low, 2),
  high: expect.closeTo(high, 2),
});

test("a share's interval is Wilson's", () => {
  expect(shareInterval(8, 10)).toEqual(near(0.541, 0.931));
  expect(shareInterval(0, 5)).toEqual({ low: 0, high: expect.closeTo(0.351, 2) });
  expect(shareInterval(1, 1)).toEqual({ low: expect.closeTo(0.27, 2), high: 1 });
});

test("a forecast has a prediction interval, unless the sample shows no spread", () => {
  expect(forecastSum([9, 10, 11], 6)).toEqual({ expected: 60, interval: near(47.611, 72.389) });
  // Student's t is 1.833 at nine degrees of freedom.
  expect(forecastSum([9, 11, 9, 11, 9, 11, 9, 11, 9, 11], 1).interval).toEqual(near(7.974, 12.026));
  expect(forecastSum([1, 100], 10).interval?.low).toBe(0);
  expect(forecastSum([4], 10)).toEqual({ expected: 40, interval: null });
  expect(forecastSum([0, 0, 0], 10)).toEqual({ expected: 0, interval: null });
});

test("width shortens the time but not the spend, and an unknown cost leaves no forecast", () => {
  const task = { id: "a", attempts: 1, landed: true, firstTime: true, costEstimated: false };
  const [paid, unknown] = [2, null].map((costUsd) => ({ ...task, ms: 60, costUsd }));
  expect(sampleReport([paid], 8, 4)).toMatchObject({
    timeMs: { expected: 120 },
    costUsd: { expected: 16 },
  });
  expect(sampleReport([paid, unknown], 2, 8)).toMatchObject({
    parallel: 2,
    timeMs: { expected: 60 },
    costUsd: null,
  });
  expect(sampleReport([], 2, 1)).toMatchObject({ firstTime: null, timeMs: null, costUsd: null });
});

test("waits, stops and earlier attempts are no part of a task's measures", () => {
  const store = new Store(":memory:");
  insertRun(store, runRow("run"));
  const log = (at: number, event: object, taskId?: string, state?: string) =>
    appendEvent(store, "run", at, { ...event, ...(taskId && { taskId, state }) } as never);
  const call = {
    runId: "run",
    taskId: "A",
    round: 1,
    agent: "claude",
    costEstimated: false,
    at: 0,
  };
  const pay = (attempt: number, role: string, costUsd: number | null) =>
    saveCall(store, { ...call, attempt, role, costUsd } as never);
  const landed = (attempt: number) => ({ type: "candidate.landed", attempt, commit: "a" });

  log(0, worked(1, { change: null }), "A", "failed-note");
  pay(1, "work", 50);
  const afterEvent = lastEventId(store);
  log(1000, { type: "run.started" });
  log(1000, started(2), "A", "running");
  log(1001, worked(2, { ending: { kind: "interrupted" } }), "A", "pending");
  log(2000, started(3), "A", "running");
  log(2020, worked(3), "A", "verifying");
  log(2020, { type: "run.waiting" });
  log(9000, { type: "run.continued" });
  log(9300, { type: "notice" });
  // It is killed here.
  log(50_000, { type: "run.started" });
  log(54_000, landed(3), "A", "committed");
  log(54_000, started(1), "B", "running");
  log(54_007, landed(1), "B", "committed");
  log(54_007, started(1), "C", "running");
  pay(2, "work", null);
  pay(3, "work", 1);
  pay(3, "review", 0.5);

  const sample = { tasks: ["A", "B", "C"], afterEvent, parallel: 1 };
  expect(readSample(store, { id: "run" }, [], sample).tasks).toMatchObject([
    { id: "A", attempts: 1, firstTime: true, ms: 4321, costUsd: 1.5 },
    { id: "B", attempts: 1, firstTime: true, ms: 7, costUsd: 0 },
  ]);
  store.close();
});

test("a real run's tasks are measured", async () => {
  const project = await createProject({ tasks: [{}, {}, {}, {}], rungs: { test: unlessBroken } });
  await project.run((id, attempt) =>
    id === "T3" || (id === "T2" && attempt === 1) ? { broken: id } : ownFile(id),
  );
  const [row] = listRuns(project.store);
  const sample = { tasks: ["T1", "T2", "T3"], afterEvent: 0, parallel: 1 };
  const report = readSample(project.store, row, listTasks(project.store, row.id), sample);
  expect(report).toMatchObject({
    tasks: [
      { attempts: 1, landed: true, firstTime: true },
      { attempts: 2, landed: true, firstTime: false },
      { attempts: 2, landed: false, firstTime: false },
    ],
    firstTime: { share: 1 / 3 },
    remaining: 1,
    costUsd: null,
  });
  expect(report.timeMs?.expected).toBeGreaterThan(0);
});
