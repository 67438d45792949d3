import { blockParser, watching } from "../blocks.ts";
import type { Parser, Tool } from "../parser.ts";
import { onTests } from "../selection.ts";
import { counting } from "../test-count.ts";
import { testFailure } from "../test-failure.ts";
import { finishing } from "../unfinished.ts";

const SUMMARY = /^Tests: +.*\d+ total$/;
/** In a worker this fails the file. In Jest's own process it ends the run. */
const EXITED = /^ {2}● +process\.exit called with /;
const FILE = /^ ?(PASS|FAIL) +(?:\S+ +)??(\S+\.[cm]?[jt]sx?)(?: \(.+\))?$/;
// With `--bail`, the suites read "1 of 5 total".
const PARTIAL = /^Test Suites: (?!.*skipped).* \d+ of \d+ total$/;

export const jest: Tool = {
  name: "jest",
  runsTests: true,
  parser: () => finishing(counting(failures(), SUMMARY, PARTIAL), EXITED, SUMMARY),
  rerun: (problems, call) =>
    onTests(`${call.start("npx", "-c", "--config")} --runTestsByPath`, problems),
};

function failures(): Parser {
  let file: string | null = null;
  const blocks = blockParser({
    head: /^ {2}● (.+)$/,
    end: /^\S|^ (?:PASS|FAIL) /,
    read([name = ""], body) {
      if (file === null || name === "Console") return null;
      return testFailure(file, name === "Test suite failed to run" ? null : name, body);
    },
  });
  return watching(blocks, (line) => {
    const [, verdict, path = null] = FILE.exec(line) ?? [];
    if (verdict !== undefined) file = verdict === "FAIL" ? path : null;
  });
}
