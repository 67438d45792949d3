import { shellQuote } from "@pawl/process";
import { blockParser } from "../blocks.ts";
import type { Problem, Tool } from "../parser.ts";
import { distinct } from "../selection.ts";
import { countingBy } from "../test-count.ts";
import { testMessageOf } from "../test-message.ts";

const SUMMARY = /^(?:Passed|Failed|Skipped)! +- Failed: +(\d+), Passed: +(\d+), Skipped: /;
const FRAME = /^\s*at .* in (.+):line (\d+)$/;

export const dotnetTest: Tool = {
  name: "dotnet test",
  runsTests: true,
  parser: () =>
    countingBy(
      blockParser({
        head: /^ {2}Failed (.+) \[(?:< )?\d[\w ]*\]$/,
        end: /^ {2}(?:Passed|Skipped) |^ {2}Standard \w+ Messages:|^\w+! +- |^\[xUnit|^Test Run /,
        read: ([name = ""], body) => dotnetFailure(name, body),
      }),
      SUMMARY,
      ([failed, passed]) => Number(failed) + Number(passed),
    ),
  rerun(problems, _, scripts) {
    const names = distinct(problems.map(({ rule }) => /^[\w.+]+/.exec(rule ?? "")?.[0]));
    const [start = "dotnet test"] = /\bdotnet test\b[^&|;\n]*/.exec(scripts) ?? [];
    if (names.length === 0 || / --(?:filter\b| )/.test(start)) return null;
    const filter = names.map((name) => `FullyQualifiedName~${name}`).join("|");
    return `${start.trim()} --filter ${shellQuote(filter)}`;
  },
};

/** From a message and a stack, whose last place is the test's own. */
export function dotnetFailure(name: string, body: string[]): Problem {
  const [, file = null, line] = body.map((one) => FRAME.exec(one)).findLast(Boolean) ?? [];
  const cause = body.filter(
    (one) => !/^\s*(?:at |Error Message:$|Stack Trace:$|--- End of )/.test(one),
  );
  return {
    file,
    line: line === undefined ? null : Number(line),
    rule: name,
    message: testMessageOf(cause) || "Failed",
  };
}
