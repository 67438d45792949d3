import { blockParser, firstMatch, type Groups } from "../blocks.ts";
import type { Parser, Problem, Reading, Tool } from "../parser.ts";
import { onFiles, onlyTest } from "../selection.ts";
import { addCounts } from "../test-count.ts";
import { outermostFile, testFailure } from "../test-failure.ts";

const PASSING = /^ {2}(\d+) passing \(\d+\w+\)$/;
const FAILING = /^ {2}(\d+) failing$/;
const HOOK = /"(?:before|after) (?:each|all)" hook\b/;
const OPTIONS = ["-r", "--require", "--import", "--loader", "--config", "--file", "-u", "--ui"];
const MORE_OPTIONS = ["-t", "--timeout", "-n", "--node-option", "--exit!", "--delay!"];

export const mocha: Tool = {
  name: "mocha",
  runsTests: true,
  parser,
  rerun(problems, call) {
    const name = problems.some(isHook) ? null : onlyTest(problems);
    const start = call.start("npx", ...OPTIONS, ...MORE_OPTIONS);
    return onFiles(start, problems, ...(name === null ? [] : ["-g", name]));
  },
};

/** Most of Mocha's reporters end alike: with the counts, and then each failure. */
function parser(): Parser {
  const failures = blockParser({ head: /^ {2}\d+\) (.+)$/, end: PASSING, read });
  let tests: Reading["tests"];
  // Before the counts, a line such as `1) adds` only marks a test in the list.
  let isListing = false;
  return {
    add(line) {
      if (isListing) failures.add(line);
      const [, passed] = PASSING.exec(line) ?? [];
      const [, failed] = (tests !== undefined && FAILING.exec(line)) || [];
      if (passed === undefined && failed === undefined) return;
      tests = addCounts(tests, Number(passed ?? failed));
      isListing = failed !== undefined;
    },
    finish() {
      const { problems } = failures.finish();
      return { problems, tests: tests && tests - problems.filter(isHook).length };
    },
  };
}

/** Each title below the first is on a line of its own, and is indented further. */
function read([first = ""]: Groups, lines: string[]): Problem | null {
  const depth = lines.findIndex((line, n) => line.search(/\S/) !== 7 + 2 * n);
  const titles = [first, ...lines.slice(0, Math.max(depth, 0)).map((line) => line.trim())];
  const name = titles.join(" > ");
  if (!name.endsWith(":")) return null;
  const body = lines.slice(titles.length - 1);
  const [timedOut] = firstMatch(body, /Timeout of \d+ms exceeded\..* \((.+)\)$/);
  const [own] = firstMatch(
    body,
    /^\s+at (?:async )?Context\.\S+ \((?!.*node_modules\/)(.+):\d+:\d+\)$/,
  );
  return testFailure(timedOut ?? own ?? outermostFile(body), name.slice(0, -1), body);
}

function isHook({ rule }: Problem): boolean {
  return HOOK.test(rule ?? "");
}
