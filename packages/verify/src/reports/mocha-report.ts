import { z } from "zod";
import type { Clean, Problem, Reading } from "../diagnostics/parser.ts";
import { testFailure } from "../diagnostics/test-failure.ts";

const schema = z.object({
  cwd: z.string(),
  tests: z.number(),
  isWhole: z.boolean(),
  failures: z.array(
    z.object({
      file: z.string().nullable(),
      titles: z.array(z.string()),
      stack: z.string(),
      expected: z.string().optional(),
      actual: z.string().optional(),
    }),
  ),
});

/** What `hooks/mocha.cjs` wrote, and the folder in which that Mocha ran. */
export function readMochaReport(report: string, clean: Clean): Reading & { cwd: string } {
  const { cwd, tests, isWhole, failures } = schema.parse(JSON.parse(report));
  const problems = failures.map(({ file, titles, stack, expected, actual }): Problem => {
    const lines = clean(stack).split("\n");
    const firstFrame = lines.findIndex((line) => /^\s+at /.test(line));
    const values = expected === undefined ? [] : [`expected: ${expected}`, `actual: ${actual}`];
    // Node's own assertions have the diff in their message.
    const hasDiff = lines.includes("+ actual - expected");
    const body = lines.toSpliced(
      firstFrame < 0 ? lines.length : firstFrame,
      0,
      ...(hasDiff ? [] : values.map(clean)),
    );
    return testFailure(file && clean(file), clean(titles.join(" > ")) || null, body);
  });
  return { cwd, problems, tests: isWhole ? tests : null };
}
