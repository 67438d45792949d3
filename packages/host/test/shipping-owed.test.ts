import type { SliceStatus } from "@pawl/engine";
import { expect, test } from "vitest";
import { isAnyUnderWay, mayConcern } from "../src/service/shipping-owed.ts";
import { WakeUps } from "../src/service/wake-ups.ts";

const url = "https://forge.example/acme/shop/pulls/1";
const slice = (id: string, state: SliceStatus["state"], ...waitsFor: string[]) =>
  ({ id, state, waitsFor, url: state === "waiting" ? null : url }) as SliceStatus;

test.each([
  [[], false],
  [[slice("a", "merged"), slice("b", "closed")], false],
  [[slice("a", "merged"), slice("b", "waiting")], true],
  [[slice("a", "closed"), slice("b", "blocked", "a")], true],
  [[slice("c", "waiting", "b"), slice("b", "waiting", "a"), slice("a", "closed")], false],
])("what is under way, case %#", (slices, expected) => {
  expect(isAnyUnderWay(slices)).toBe(expected);
});

test("a delivery concerns the runs whose pull requests are in its repository", () => {
  expect(mayConcern([slice("a", "open")], "https://forge.example/Acme/Shop")).toBe(true);
  expect(mayConcern([slice("a", "open")], "https://forge.example/acme/sh")).toBe(false);
  expect(mayConcern([slice("a", "waiting")], "https://forge.example/acme/sh")).toBe(true);
});

test("an hour's flood makes few passes, and its last delivery is not lost", () => {
  const [wakeUps, hour] = [new WakeUps(), 3_600_000];
  const passes: number[] = [];
  for (let now = 0; now < 2 * hour; now += 100) {
    if (now < hour) wakeUps.ask();
    if (wakeUps.isDue(now) && wakeUps.take(now)) passes.push(now);
  }
  expect(passes.slice(0, 3)).toEqual([0, 2000, 4000]);
  expect(passes.length).toBeLessThanOrEqual(130);
  expect(passes.filter((at) => at >= hour)).toHaveLength(1);
});
