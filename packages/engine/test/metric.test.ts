import { expect, test } from "vitest";
import {
  afterMeasurement,
  metricFailure,
  numberIn,
  type Measured,
} from "../src/machines/metric.ts";

test("a line is a number only if it is nothing else", () => {
  expect([" 12 ", "-.5", "+1e3", "7."].map(numberIn)).toEqual([12, -0.5, 1000, 7]);
  for (const line of ["", "12 ms", "1,000", "0x10", "NaN", "Infinity", "1e999"])
    expect(numberIn(line), line).toBeNull();
});

test.each([
  [{}, 5, "5", false],
  [{}, 5, "4.9", true],
  [{}, null, "900", true],
  [{}, null, "none", false],
  [{ maximize: true }, 5, "4", false],
  [{ maximize: true, minGain: 0.1 }, 0.2, "0.3", true],
  [{ maximize: true, minGain: 0.1 }, 0.2, "0.29", false],
])("with %j and a best of %s, %j lands: %s", (given, best, line, lands) => {
  const metric = { command: "m", maximize: false, minGain: 0, ...given };
  expect(metricFailure(metric, best, line) === null).toBe(lands);
});

test("a course keeps its start, stays bounded, and begins again with another metric", () => {
  const at = { command: "m", maximize: false, commit: "c", task: "t" };
  let measured: Measured | null = null;
  for (let value = 500; value > 0; value--) measured = afterMeasurement(measured, { ...at, value });
  const values = measured?.course.map(({ value }) => value);
  expect([values?.length, values?.[0], values?.at(-1)]).toEqual([200, 500, 1]);
  expect(afterMeasurement(measured, { ...at, command: "n", value: 9 }).course).toHaveLength(1);
});
