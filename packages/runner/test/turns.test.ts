import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Turns } from "../src/turns.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test("the pool grows one at a time, and only for someone who has waited long enough", async () => {
  const turns = new Turns<string>();
  const got: unknown[] = [];
  for (let count = 0; count < 4; count++) void turns.next().then((item) => got.push(item ?? "add"));
  await vi.advanceTimersByTimeAsync(0);
  const filled = turns.beginGrowing();
  await vi.advanceTimersByTimeAsync(1000);
  filled();
  await vi.advanceTimersByTimeAsync(900);
  expect(got).toEqual(["add"]);

  expect(turns.handOver("first")).toBe(true);
  await vi.advanceTimersByTimeAsync(5000);
  filled();
  await vi.advanceTimersByTimeAsync(5000);
  expect(got).toEqual(["add", "first", "add"]);
  turns.beginGrowing()();
  await vi.advanceTimersByTimeAsync(0);
  expect(got).toEqual(["add", "first", "add", "add"]);
  expect(turns.handOver("first")).toBe(false);
});
