import { posix } from "node:path";
import { z } from "zod";
import { type Clean, type Problem, type Reading } from "../diagnostics/parser.ts";
import { testFailure } from "../diagnostics/test-failure.ts";
import { playwrightFailure } from "../diagnostics/tools/playwright.ts";

const errors = z.array(z.object({ message: z.string().catch(""), stack: z.string().optional() }));
const result = z.object({
  errors,
  attachments: z.array(z.object({ path: z.string().optional() })),
});
const spec = z.object({
  title: z.string(),
  file: z.string(),
  line: z.number(),
  tests: z.array(z.object({ status: z.string(), results: z.array(result) })),
});
const suite = z.object({
  title: z.string(),
  specs: z.array(spec),
  get suites() {
    return z.array(suite).optional();
  },
});
const schema = z.object({
  config: z.object({ rootDir: z.string() }),
  suites: z.array(suite),
  errors,
});

export function readPlaywrightReport(report: string, clean: Clean): Reading {
  const { config, suites, errors: outsideTests } = schema.parse(JSON.parse(report));
  const linesOf = (text: string): string[] =>
    clean(text)
      .split("\n")
      .filter((line) => !/^[╔╚]/.test(line));
  // The outermost suites are the files, whose names are no part of a test's.
  const tests = suites
    .flatMap((file) => specsIn(file, []))
    .flatMap((one) => one.tests.map((test) => ({ ...one, ...test })))
    .filter(({ status }) => status !== "skipped");
  const failed = tests.filter(({ status }) => status !== "expected");

  const problems = failed.map(({ file, line, title, status, results }): Problem => {
    // After a timeout, the second error says what the test was waiting for.
    const { errors = [] } = results.find((one) => one.errors.length > 0) ?? {};
    const body = linesOf(errors.map(({ message }) => message).join("\n"));
    const path = clean(posix.join(config.rootDir, file));
    const failure = playwrightFailure(path, line, clean(title), body);
    return { ...failure, isWarning: status === "flaky" };
  });
  const general = outsideTests.map(({ message, stack }) =>
    testFailure(null, null, linesOf(stack ?? message)),
  );
  return {
    problems: [...general, ...problems],
    tests: general.length > 0 ? null : tests.length,
    attachments: [...failed, ...tests].flatMap(({ results }) =>
      results.flatMap(({ attachments }) => attachments.flatMap(({ path }) => path ?? [])),
    ),
  };
}

function specsIn(
  { specs, suites = [] }: z.infer<typeof suite>,
  titles: string[],
): z.infer<typeof spec>[] {
  return [
    ...specs.map((one) => ({ ...one, title: [...titles, one.title].join(" › ") })),
    ...suites.flatMap((inner) => specsIn(inner, [...titles, inner.title])),
  ];
}
