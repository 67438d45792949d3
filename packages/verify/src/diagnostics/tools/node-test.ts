import { shellQuote } from "@pawl/process";
import { TapReader, unescapeName, type TestPoint } from "../../tap-reader.ts";
import { blockParser, firstMatch, problemOf, type Found, type Groups } from "../blocks.ts";
import { MAX_DIAGNOSTICS, type Parser, type Problem, type Tool } from "../parser.ts";
import { literalPattern, onFiles, onlyTest } from "../selection.ts";
import { counting } from "../test-count.ts";
import { testFailure } from "../test-failure.ts";

const LOADERS = [
  "--import",
  "--require",
  "-r",
  "--loader",
  "--env-file",
  "--experimental-[\\w-]+!",
];
const THROWN = /^(?:# )?(\w*Error\b.*: .+)$/;
const CRASHED = /^(?:# )?(?:Node\.js v\d|Error: .* exited early: )/;
const SPEC_LINE = /^( *)([▶✔✖⚠﹣]) (.+?)( \([\d.]+ms\))?( # .*)?$/;
const BARE_FILE = /^(?:ok \d+ - |✔ )(\S.*\.[cm]?[jt]sx?)(?: \([\d.]+ms\))?$/;
const MAX_CRASHES = 100;

export const nodeTest: Tool = {
  name: "node --test",
  runsTests: true,
  parser: () => counting(failures(), /^[#ℹ] (?:pass|fail|cancelled) \d+$/),
  rerun(problems, call) {
    // A filter that fits only a subtest would skip the test that starts it, so each level gets one.
    const levels = onlyTest(problems) === null ? [] : (problems[0]?.rule?.split(" > ") ?? []);
    const filters = levels.map((name) => shellQuote(`--test-name-pattern=${literalPattern(name)}`));
    return onFiles([call.start("", ...LOADERS), ...filters].join(" "), problems);
  },
};

/** When its output is a pipe, Node prints TAP up to version 22, and its `spec` format after that. */
function failures(): Parser {
  const failed: Problem[] = [];
  const subtests = new Nesting();
  const tap = new TapReader({
    comment(text, indent) {
      if (text.startsWith("Subtest: ")) subtests.open(unescapeName(text.slice(9)), indent);
    },
    point(point) {
      const found = point.result === "failed" ? readTap(point, subtests.above(point.indent)) : null;
      if (found && failed.length < MAX_DIAGNOSTICS) failed.push(problemOf(found));
    },
  });
  const list = new SpecList();
  const spec = blockParser({
    head: /^test at (.+):(\d+):\d+$/,
    end: /^[^\s✖⚠]/,
    read: (head, body) => readSpec(head, body, list),
  });
  // A file that crashes has only "test failed" for a cause. The real one was printed before.
  const crashes: string[] = [];
  const bareFiles: string[] = [];
  let thrown = "";
  return {
    add(line) {
      tap.add(line);
      spec.add(line);
      list.add(line);
      const [, bare] = BARE_FILE.exec(line) ?? [];
      if (bare !== undefined && bareFiles.length < MAX_DIAGNOSTICS) bareFiles.push(bare);
      thrown = THROWN.exec(line)?.[1] ?? thrown;
      if (CRASHED.test(line) && crashes.length < MAX_CRASHES) crashes.push(thrown);
    },
    finish() {
      tap.finish();
      const problems = [...failed, ...spec.finish().problems].map((problem) =>
        /^'?test failed'?$/.test(problem.message)
          ? { ...problem, rule: null, message: crashes.shift() || "The file exited with an error" }
          : problem,
      );
      return { problems, bareFiles };
    },
  };
}

/** The suites and tests that are open, told apart by their indentation. */
class Nesting {
  #open: { name: string; indent: number }[] = [];

  open(name: string, indent: number): void {
    this.close(indent);
    this.#open.push({ name, indent });
  }

  /** Gives the name of the one that was open at this very indentation. */
  close(indent: number): string | undefined {
    const closed = this.#open.find((one) => one.indent === indent);
    this.#open = this.#open.filter((one) => one.indent < indent);
    return closed?.name;
  }

  above(indent: number): string[] {
    return this.#open.filter((one) => one.indent < indent).map(({ name }) => name);
  }
}

/** `spec` shows a test's suites only in its list, and the failures below that by their own names. */
class SpecList {
  readonly #nesting = new Nesting();
  readonly #failed = {
    tests: new Map<string, string[][]>(),
    suites: new Map<string, string[][]>(),
  };
  #isPastList = false;
  #isInFailure = false;

  add(line: string): void {
    if (line === "✖ failing tests:") this.#isPastList = true;
    const [, spaces, mark, name = "", time, excuse] = SPEC_LINE.exec(line) ?? [];
    const isRepeated = this.#isPastList && (this.#isInFailure || name === "failing tests:");
    this.#isInFailure = line.startsWith("test at ");
    if (spaces === undefined || isRepeated) return;
    if (mark === "▶" && time === undefined) return this.#nesting.open(name, spaces.length);
    const isSuite = this.#nesting.close(spaces.length) === name;
    const failed = isSuite ? this.#failed.suites : this.#failed.tests;
    if (mark !== "✖" || excuse !== undefined || failed.size >= MAX_DIAGNOSTICS) return;
    const paths = failed.get(name) ?? [];
    paths.push(this.#nesting.above(spaces.length));
    failed.set(name, paths);
  }

  /** The failures come in the order of the list. */
  takeSuitesOf(name: string): string[] {
    const { tests, suites } = this.#failed;
    return tests.get(name)?.shift() ?? suites.get(name)?.shift() ?? [];
  }
}

function readTap({ name, fields }: TestPoint, suites: string[]): Found | null {
  const [type] = firstMatch(fields.get("failureType") ?? [], /^'(\w+)'/);
  if (type === undefined || type === "subtestsFailed" || type === "cancelledByParent") return null;
  const [file = null, line] = firstMatch(fields.get("location") ?? [], /^'(.+):(\d+):\d+'$/);
  const error = fields.get("error") ?? [];
  const cause =
    error.length === 1 ? error.map((text) => text.replace(/^(['"`])(.*)\1$/, "$2")) : error;
  const stack = (fields.get("stack") ?? []).map((frame) => `at ${frame.trim()}`);
  const test = [...suites, unescapeName(name)].join(" > ");
  const failure = testFailure(file, test, [...cause, ...valuesIn(fields, cause), ...stack]);
  return { ...failure, line: failure.line ?? line };
}

/** An assertion that has a message of its own shows its values only in fields. */
function valuesIn(fields: TestPoint["fields"], cause: string[]): string[] {
  const [expected, actual] = ["expected", "actual"].map((key) => fields.get(key)?.join(" "));
  const isShown = cause.some((line) => /^\+ actual - expected| [!=]==? |^Expected /.test(line));
  if (!expected || !actual || isShown || (expected === "true" && actual === "false")) return [];
  return [`expected: ${expected}`, `actual: ${actual}`];
}

function readSpec(
  [file, line]: Groups,
  [title = "", ...body]: string[],
  list: SpecList,
): Found | null {
  const [, name] = /^✖ (.+?)(?: \([\d.]+ms\))?$/.exec(title) ?? [];
  if (name === undefined || / # (?:TODO|SKIP)/.test(name)) return null;
  const failure = testFailure(file ?? null, [...list.takeSuitesOf(name), name].join(" > "), body);
  return { ...failure, line: failure.line ?? line };
}
