import { blockParser } from "../blocks.ts";
import type { Parser, Problem, Tool } from "../parser.ts";
import { onTests } from "../selection.ts";
import { counting } from "../test-count.ts";
import { testFailure } from "../test-failure.ts";

/** A project's name comes first: between bars, or as a badge if there are colours. */
const FAIL = /^ FAIL {2}(?:\|[^|]+\| | \S.*? {2})?(.+?\.\w+)(?: > (.+)| \[ .+ \])$/;
const UNHANDLED = /^⎯+ (?:Unhandled Rejection|Uncaught Exception|Unhandled Error) ⎯+$/;
const SUMMARY = /^ {6}Tests {2}\d.*\(\d+\)$/;

export const vitest: Tool = {
  name: "vitest",
  runsTests: true,
  parser: () => counting(failures(), SUMMARY),
  rerun: (problems, call) =>
    onTests(`${call.start("npx", "-c", "--config", "--project")} run`, problems),
};

function failures(): Parser {
  const blocks = blockParser({
    head: new RegExp(`${FAIL.source}|${UNHANDLED.source}`),
    end: /^⎯|^ Test Files /,
    read([file, name], body) {
      const failure = testFailure(file ?? null, name ?? null, body);
      return body.length === 0 ? { ...failure, message: "" } : failure;
    },
  });
  return {
    add: (line) => blocks.add(line),
    finish: () => ({ problems: shareCauses(blocks.finish().problems) }),
  };
}

/** Tests that failed with the same error are listed together, above that one error. */
function shareCauses(problems: Problem[]): Problem[] {
  let cause = "Failed";
  return problems
    .toReversed()
    .map((problem) => ({ ...problem, message: (cause = problem.message || cause) }))
    .reverse();
}
