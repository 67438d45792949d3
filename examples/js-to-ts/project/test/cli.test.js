import { expect, test } from "vitest";
import { main } from "../src/cli.js";

function calc(...args) {
  const lines = [];
  const code = main(args, (line) => lines.push(line));
  return { code, lines };
}

test("a variable lasts from one argument to the next", () => {
  expect(calc("x = 0.1", "x + 0.2")).toEqual({ code: 0, lines: ["0.1", "0.3"] });
});

test("a mistake is pointed at", () => {
  expect(calc("1 + y")).toEqual({ code: 1, lines: ['1 + y\n    ^ Unknown name "y"'] });
});
