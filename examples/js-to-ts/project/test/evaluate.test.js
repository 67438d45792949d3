import { expect, test } from "vitest";
import { evaluate } from "../src/runtime/evaluate.js";
import { newScope } from "../src/runtime/scope.js";

test.each([
  ["1 + 2 * 3", 7],
  ["(1 + 2) * 3", 9],
  ["2 ^ 3 ^ 2", 512],
  ["-2 ^ 2", -4],
  ["10 - 4 - 3", 3],
  ["gcd(12, 18) + factorial(4)", 30],
  ["median(9, 1, 4, 2)", 3],
])("%s is %d", (source, value) => {
  expect(evaluate(source, newScope())).toBe(value);
});

test.each([
  ["1 / 0", "Division by zero"],
  ["(1", 'Expected ")" but found the end'],
  ["1.2.3", "is not a number"],
  ["pi = 3", "is a constant"],
])("%s is refused", (source, message) => {
  expect(() => evaluate(source, newScope())).toThrow(message);
});
