import { z } from "zod";
import { type Clean, type Problem, type Reading } from "../diagnostics/parser.ts";
import { testFailure } from "../diagnostics/test-failure.ts";

const schema = z.object({
  testResults: z.array(
    z.object({
      name: z.string(),
      status: z.string(),
      message: z.string().catch(""),
      assertionResults: z.array(
        z.object({
          ancestorTitles: z.array(z.string()),
          title: z.string(),
          status: z.string(),
          failureMessages: z.array(z.string()).catch([]),
        }),
      ),
    }),
  ),
});

/** Jest's JSON, which Vitest writes too. `joiner` is what the tool's log puts between titles. */
export function readJestReport(report: string, clean: Clean, joiner: string): Reading {
  const files = schema.parse(JSON.parse(report)).testResults;
  const linesOf = (text: string): string[] =>
    clean(text)
      .split("\n")
      .filter((line) => !line.includes("● Test suite failed to run"));

  const problems = files.flatMap(({ name, status, message, assertionResults }): Problem[] => {
    const failed = assertionResults.filter((test) => test.status === "failed");
    if (status === "failed" && failed.length === 0)
      return [testFailure(clean(name), null, linesOf(message))];
    return failed.map(({ ancestorTitles, title, failureMessages: [error = ""] }) => {
      const test = [...ancestorTitles, title].filter(Boolean).join(joiner);
      return testFailure(clean(name), clean(test), linesOf(error));
    });
  });
  const ran = files
    .flatMap((file) => file.assertionResults)
    .filter(({ status }) => status === "passed" || status === "failed");
  return { problems, tests: ran.length };
}
