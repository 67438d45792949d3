import { problemOf } from "../diagnostics/blocks.ts";
import type { Clean, Problem, Reading } from "../diagnostics/parser.ts";
import { outermostFile } from "../diagnostics/test-failure.ts";
import { testMessageOf } from "../diagnostics/test-message.ts";
import { dotnetFailure } from "../diagnostics/tools/dotnet-test.ts";
import { parseXml, type Element } from "./xml.ts";

const FRAME = /^\s*(?:at |\.\.\. \d+ more|❯ )|^\S+\.\w+:\d+$/;

/** JUnit's XML of any make, or .NET's TRX. Null for other XML. May throw for what is malformed. */
export function readTestReport(report: string, clean: Clean): Reading | null {
  const document = parseXml(report);
  const [run] = document.children("TestRun");
  if (run !== undefined) return readTrx(run, clean);
  const roots = [...document.children("testsuites"), ...document.children("testsuite")];
  if (roots.length === 0) return null;
  const ran = roots
    .flatMap((root) => casesIn(root, []))
    .filter(
      ({ test }) =>
        test.children("skipped").length === 0 &&
        !/^(?:notrun|disabled)$/.test(test.attribute("status") ?? ""),
    );
  return { problems: ran.flatMap((one) => failureOf(one, clean) ?? []), tests: ran.length };
}

interface Case {
  test: Element;
  /** From the outermost in. */
  suites: Element[];
}

function casesIn(element: Element, suites: Element[]): Case[] {
  return [
    ...element.children("testcase").map((test) => ({ test, suites: [...suites, element] })),
    ...element.children("testsuite").flatMap((inner) => casesIn(inner, [...suites, element])),
  ];
}

function failureOf({ test, suites }: Case, clean: Clean): Problem | null {
  const [outcome] = [...test.children("failure"), ...test.children("error")];
  if (outcome === undefined) return null;
  const name = clean(test.attribute("name") ?? "");
  const owner = clean(test.attribute("classname") ?? "");
  // Node's own reporter gives every test the class "test", and nests its suites.
  const hasClass = owner !== "" && owner !== "test";
  const path = hasClass
    ? [owner]
    : suites.flatMap((suite) => suite.attribute("name") ?? []).map(clean);
  const file = [test, ...suites.toReversed()].map((one) => one.attribute("file")).find(Boolean);

  const lines = clean(outcome.text).split("\n");
  const summary = clean(outcome.attribute("message") ?? "");
  const cause = lines.filter((line) => !FRAME.test(line));
  const stem = owner.replace(/\$.*/, "").replaceAll(/[.\\]/g, "/");
  const base = stem.replace(/^.*\//, "");
  const ownFrame = lines.findLast((line) => line.includes(`(${base}.`));
  return problemOf({
    file: file === undefined ? outermostFile(lines) : clean(file),
    line: /:(\d+)\)$/.exec(ownFrame ?? "")?.[1] ?? /^\d+$/.exec(test.attribute("line") ?? "")?.[0],
    rule: [...path.filter((one) => one !== name), name].join(" > "),
    message:
      testMessageOf(cause.join("\n").includes(summary) ? cause : [summary, ...cause]) || "Failed",
    stems: hasClass ? [stem, base, owner.replace(/\.\w+$/, "")] : undefined,
    // A name that is only for display cannot select its method.
    target: [owner, ...(/^(\w+)(?:[([].*)?$/.exec(name)?.slice(1) ?? [])].join("#"),
  });
}

function readTrx(run: Element, clean: Clean): Reading {
  const ran = run
    .children("Results")
    .flatMap((results) => results.children("UnitTestResult"))
    .filter((result) => !/^(?:NotExecuted|Inconclusive)$/.test(result.attribute("outcome") ?? ""));
  const problems = ran
    .filter((result) => result.attribute("outcome") !== "Passed")
    .map((result) => {
      const errors = result.children("Output").flatMap((output) => output.children("ErrorInfo"));
      const parts = errors.flatMap((error) => [
        ...error.children("Message"),
        ...error.children("StackTrace"),
      ]);
      const body = parts.flatMap(({ text }) => clean(text).split(/\r?\n/));
      return dotnetFailure(clean(result.attribute("testName") ?? ""), body);
    });
  return { problems, tests: ran.length };
}
