import { watching, type Groups } from "./blocks.ts";
import type { Parser, Reading } from "./parser.ts";

/** Adds up a runner's summaries, such as `2 failed | 5 passed`. A `partial` line makes the sum unknown. */
export function counting(parser: Parser, summary: RegExp, partial?: RegExp): Parser {
  let tests: Reading["tests"];
  const counted = watching(parser, (line) => {
    if (partial?.test(line)) tests = null;
    else if (summary.test(line)) tests = addCounts(tests, testsIn(line));
  });
  return { ...counted, finish: () => ({ ...parser.finish(), tests }) };
}

/** The same for a summary whose groups `count` knows the meaning of. */
export function countingBy(
  parser: Parser,
  summary: RegExp,
  count: (groups: Groups) => number | null,
): Parser {
  let tests: Reading["tests"];
  const counted = watching(parser, (line) => {
    const groups = summary.exec(line)?.slice(1);
    if (groups !== undefined) tests = addCounts(tests, count(groups));
  });
  return { ...counted, finish: () => ({ ...parser.finish(), tests }) };
}

export function addCounts(a: Reading["tests"], b: Reading["tests"]): Reading["tests"] {
  if (a === null || b === null) return null;
  return a === undefined ? b : a + (b ?? 0);
}

function testsIn(summary: string): number {
  const counts = summary.matchAll(
    /(\d+) (?:passed|failed|flaky|xpassed|expected fail)|(?:pass|fail|cancelled) (\d+)$/g,
  );
  return [...counts].reduce((sum, [, before, after]) => sum + Number(before ?? after), 0);
}
