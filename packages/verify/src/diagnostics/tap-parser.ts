import { TapReader, type TestPoint } from "../tap-reader.ts";
import { MAX_DIAGNOSTICS, type Parser, type Problem, type Reading } from "./parser.ts";
import { addCounts } from "./test-count.ts";

/** What one tool means by the lines of one TAP document. */
export interface TapDialect {
  comment(text: string, indent: number): void;
  /** Gives the problem that it shows, if any. */
  point(point: TestPoint): Problem | null;
  /** How many tests have run so far. */
  readonly tests: number;
}

/**
 * A document counts only once `summary` has ended it. Until then it may be another tool's, and if
 * it is cut short, the crash matters more than the failures before it.
 */
export function tapParser(summary: RegExp, newDialect: () => TapDialect): Parser {
  const problems: Problem[] = [];
  let tests: Reading["tests"];
  let open: { reader: TapReader; dialect: TapDialect; found: Problem[] } | null = null;

  function newDocument(): typeof open {
    const [dialect, found] = [newDialect(), [] as Problem[]];
    const reader = new TapReader({
      comment: (text, indent) => dialect.comment(text, indent),
      point(point) {
        // A test may print a bare "ok". The runners number their own.
        const problem = point.isNumbered ? dialect.point(point) : null;
        if (problem && problems.length + found.length < MAX_DIAGNOSTICS) found.push(problem);
      },
    });
    return { reader, dialect, found };
  }

  return {
    add(line) {
      if (/^TAP version \d+$/.test(line)) open = newDocument();
      open?.reader.add(line);
      if (open === null || !summary.test(line)) return;
      problems.push(...open.found);
      tests = addCounts(tests, open.dialect.tests);
      open = null;
    },
    finish: () => ({ problems, tests }),
  };
}
