import { shellQuote } from "@pawl/process";
import { problemOf } from "../blocks.ts";
import { testMessageOf } from "../test-message.ts";
import { MAX_DIAGNOSTICS, type Parser, type Problem, type Reading, type Tool } from "../parser.ts";
import { distinct, literalPattern } from "../selection.ts";
import { addCounts } from "../test-count.ts";

const STARTED = /^=== (?:RUN|CONT|NAME) +(\S+)$/;
const ENDED = /^ *--- (PASS|FAIL|SKIP): (\S+) \([\d.]+s\)$/;
const PACKAGE = /^(ok {2}|FAIL)\t(\S+)(.*)$/;
const LOGGED = /^ +(\S+\.go):(\d+):(?: (.*))?$/;
const TEST_FRAME = /^\t\S*?([^/\s]+_test\.go):(\d+)/;
const MAX_LINES = 20;

export const goTest: Tool = {
  name: "go test",
  runsTests: true,
  parser: () => new GoTestParser(),
  rerun(problems, call) {
    const packages = distinct(problems.map(({ target }) => target));
    if (packages.length === 0) return null;
    // Each level of a subtest's name is matched by itself.
    const names = problems.map(({ rule }) => (rule ?? "").split("/").map(literalPattern));
    const pattern =
      names.length === 1
        ? (names[0] ?? []).map((level) => `^${level}$`).join("/")
        : `^(${distinct(names.map(([top]) => top)).join("|")})$`;
    return [
      call.start("", "-tags", "-race!"),
      ...[...packages, "-run", pattern].map(shellQuote),
    ].join(" ");
  },
};

/** With `-v` a test's output comes before its verdict, and without it after. */
class GoTestParser implements Parser {
  readonly #problems: Problem[] = [];
  readonly #output = new Map<string, string[]>();
  readonly #failed = new Set<string>();
  #current: string | null = null;
  #isVerbose = false;
  #hasPanicked = false;
  #ran = 0;
  #tests: Reading["tests"];

  add(line: string): void {
    const [, started] = STARTED.exec(line) ?? [];
    const [, verdict, ended] = ENDED.exec(line) ?? [];
    const [, result, name, rest = ""] = PACKAGE.exec(line) ?? [];
    if (started !== undefined) {
      this.#current = started;
      this.#isVerbose = true;
    } else if (ended !== undefined) this.#endTest(ended, verdict);
    else if (name !== undefined) this.#endPackage(name, result === "FAIL", rest);
    else if (this.#current !== null) this.#log(this.#current, line);
  }

  finish(): Reading {
    return { problems: this.#problems, tests: this.#tests };
  }

  #endTest(name: string, verdict: string | undefined): void {
    if (verdict !== "SKIP") this.#ran++;
    if (verdict !== "FAIL") this.#output.delete(name);
    else if (this.#failed.size < MAX_DIAGNOSTICS) this.#failed.add(name);
    this.#current = verdict === "FAIL" ? name : null;
  }

  #log(test: string, line: string): void {
    if (line.startsWith("panic: ")) {
      this.#hasPanicked = true;
      this.#failed.add(test);
    } else if (!line.startsWith("    ") && !TEST_FRAME.test(line)) return;
    const lines = this.#output.get(test) ?? [];
    // What a test logs last is nearest to why it failed.
    if (lines.push(line) > MAX_LINES) lines.shift();
    if (this.#output.size < MAX_DIAGNOSTICS) this.#output.set(test, lines);
  }

  #endPackage(name: string, isRed: boolean, rest: string): void {
    for (const test of isRed ? this.#failed : []) {
      const lines = this.#output.get(test) ?? [];
      const isParent = [...this.#failed].some((other) => other.startsWith(`${test}/`));
      if ((lines.length > 0 || !isParent) && this.#problems.length < MAX_DIAGNOSTICS) {
        this.#problems.push(failure(name, test, lines));
      }
    }
    const isWhole = (this.#isVerbose && !this.#hasPanicked) || rest.includes("[no tests to run]");
    this.#tests = addCounts(this.#tests, isWhole ? this.#ran : null);
    this.#output.clear();
    this.#failed.clear();
    this.#current = null;
    this.#isVerbose = this.#hasPanicked = false;
    this.#ran = 0;
  }
}

/** Go names a file without its folder, so the file is given under its package's import path. */
function failure(target: string, rule: string, lines: string[]): Problem {
  const places = lines.map((line) => LOGGED.exec(line) ?? TEST_FRAME.exec(line));
  const [, file, line] = places.findLast((place) => place !== null) ?? [];
  const cause = lines
    .filter((one) => !TEST_FRAME.test(one))
    .map((one) => one.replace(LOGGED, "$3"));
  return problemOf({
    file: file && `${target}/${file}`,
    line,
    rule,
    message: testMessageOf(cause) || "Failed",
    target,
  });
}
