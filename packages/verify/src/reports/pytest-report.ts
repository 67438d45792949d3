import { XMLParser } from "fast-xml-parser";
import { z } from "zod";
import { type Clean, type Problem, type Reading } from "../diagnostics/parser.ts";
import { failureMessageOf } from "../diagnostics/test-message.ts";
import { pytestFailure } from "../diagnostics/tools/pytest.ts";

const outcomes = z.array(z.object({ message: z.string().catch(""), text: z.string().catch("") }));
const testcase = z.object({
  classname: z.string(),
  name: z.string(),
  file: z.string(),
  failure: outcomes.optional(),
  error: outcomes.optional(),
  skipped: z.unknown().optional(),
});
const schema = z.object({
  testsuites: z.object({ testsuite: z.object({ testcase: z.array(testcase).default([]) }) }),
});

/** pytest's JUnit XML. */
export function readPytestReport(report: string, clean: Clean): Reading {
  const parser = new XMLParser({
    ignoreAttributes: false,
    attributeNamePrefix: "",
    textNodeName: "text",
    parseTagValue: false,
    htmlEntities: true,
    isArray: (name) => ["testcase", "failure", "error"].includes(name),
  });
  const cases = schema.parse(parser.parse(report)).testsuites.testsuite.testcase;
  const problems = cases.flatMap((one): Problem[] => {
    const [outcome] = one.failure ?? one.error ?? [];
    if (outcome === undefined) return [];
    const name = nameOf(one);
    const linesOf = (text: string): string[] => clean(text).split("\n");
    const failure = pytestFailure(clean(one.file), name && clean(name), linesOf(outcome.text));
    const message = failure.message || failureMessageOf(name, linesOf(outcome.message));
    return [{ ...failure, message }];
  });
  const ran = cases.filter(({ skipped, error }) => skipped === undefined && error === undefined);
  return { problems, tests: ran.length };
}

/** The class name is the module and the classes, joined by dots. A file that did not load has none. */
function nameOf({ classname, name, file }: z.infer<typeof testcase>): string | null {
  if (classname === "") return null;
  const classes = classname.split(".").slice(file.split("/").length);
  return [...classes, name].join("::");
}
