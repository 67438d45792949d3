import { expect, test } from "vitest";
import { failureLines } from "../src/format/failures.ts";
import { text } from "./samples.ts";

const group = { id: "0a1b2c3d", cause: "test: No.", tasks: ["T1", "T2"], example: "a\n  b" };

test("a group shows its cause, its tasks and an example, as plain text", () => {
  const noisy = {
    id: "ffffffff",
    cause: "a\u001B[2J\nb",
    tasks: ["T\u00073"],
    example: "\u001B[1mc",
  };
  expect(text(failureLines({ groups: [group, noisy] })).split("\n")).toEqual([
    "3 blocked tasks, in 2 groups.",
    "",
    "0a1b2c3d  2 tasks  test: No.",
    "  T1, T2",
    "  From T1:",
    "    a",
    "      b",
    "",
    "ffffffff  1 task  a b",
    "  T3",
    "  From T3:",
    "    c",
  ]);
});

test("the smaller of many groups get a line each", () => {
  const lines = text(failureLines({ groups: Array.from({ length: 30 }, () => group) }));
  expect([lines.match(/0a1b2c3d/g)?.length, lines.match(/From/g)?.length]).toEqual([30, 10]);
  expect(text(failureLines({ groups: [] }))).toBe("No task is blocked.");
});
