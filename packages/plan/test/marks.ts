import { expect } from "vitest";
import { markDone, readPlan } from "../src/index.ts";

type Choices = { chosen: boolean }[];

export const chosenIn = (list: Choices) =>
  list.flatMap(({ chosen }, index) => (chosen ? [index] : []));

/** Marking a plan that has no marks keeps every byte, and changes nothing else that is read. */
export function expectMarksAdded(before: Uint8Array, list: Choices) {
  const after = markDone(before, chosenIn(list));
  expect(after.reduce((kept, byte) => kept + Number(byte === before[kept]), 0)).toBe(before.length);
  expect(readPlan(after).tasks).toEqual(
    readPlan(before).tasks.map((one, index) => ({ ...one, done: list[index].chosen })),
  );
}
