import { expect, test } from "vitest";
import { lessonsBudget, withLesson } from "../src/prompt/lessons.ts";

test("after 500 lessons the list is within its bound, and has the first and the last", () => {
  const lessons = Array.from(
    { length: 500 },
    (_, index) => `Lesson ${index + 1}: ${"x".repeat(80)}`,
  );
  const list = lessons.reduce(withLesson, "");
  expect(list.length).toBeLessThanOrEqual(lessonsBudget);
  expect(list).toMatch(/^- Lesson 1:[^]*- Lesson 499:.*\n- Lesson 500:.*\n$/);
});

test("a lesson is kept once, and a list that the user has filled is left alone", () => {
  expect(withLesson("- Dates are in UTC.\n", "dates are in UTC")).toBe("- Dates are in UTC.\n");
  const full = "x".repeat(lessonsBudget);
  expect(withLesson(full, "More")).toBe(full);
});
