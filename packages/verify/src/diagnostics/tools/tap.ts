import { unescapeName, type TestPoint } from "../../tap-reader.ts";
import { firstMatch } from "../blocks.ts";
import type { Parser, Problem, Tool } from "../parser.ts";
import { onFiles } from "../selection.ts";
import { tapParser, type TapDialect } from "../tap-parser.ts";
import { testFailure } from "../test-failure.ts";

const TEST_FILE = /^\S+\.[cm]?[jt]sx?$/;
const THROWN = /^\w*Error\b.*: .+$/;
const CRASHED = /^Node\.js v\d/;
const EXITED = "The file exited with an error";
const MAX_CRASHES = 3;

export const tap: Tool = {
  name: "tap",
  runsTests: true,
  joinsStreams: true,
  parser: () => withCrashes(tapParser(/^# \{ total: \d+, /, () => new NodeTapDialect())),
  // Coverage is turned off, since tap would fail a few files for not covering everything.
  rerun: (problems, call) =>
    onFiles(
      `${call.start("npx", "--node-arg")} --disable-coverage --allow-empty-coverage`,
      problems,
    ),
};

/** The cause of a crash is only on stderr, which does not name the file, so every crash gets all causes. */
function withCrashes(parser: Parser): Parser {
  const crashes = new Set<string>();
  let thrown: string | null = null;
  return {
    add(line) {
      parser.add(line);
      if (THROWN.test(line)) thrown = line;
      if (CRASHED.test(line) && thrown !== null && crashes.size < MAX_CRASHES) crashes.add(thrown);
    },
    finish() {
      const { problems, tests } = parser.finish();
      const message = [EXITED, ...crashes].join("\n");
      return {
        problems: problems.map((one) => (one.message === EXITED ? { ...one, message } : one)),
        tests,
      };
    },
  };
}

interface Subtest {
  name: string;
  indent: number;
  hasAsserted: boolean;
  hasFailed: boolean;
}

/** A subtest opens with a comment and closes with a point. Any other point is an assertion. */
class NodeTapDialect implements TapDialect {
  tests = 0;
  readonly #root: Subtest = { name: "", indent: -1, hasAsserted: false, hasFailed: false };
  #open: Subtest[] = [];

  comment(text: string, indent: number): void {
    const [, name] = /^Subtest: (.+)$/.exec(text) ?? [];
    if (name === undefined) return;
    this.#closeFrom(indent);
    this.#open.push({ name: unescapeName(name), indent, hasAsserted: false, hasFailed: false });
  }

  point(point: TestPoint): Problem | null {
    const path = this.#open.filter(({ indent }) => indent <= point.indent);
    const closed = path.at(-1)?.indent === point.indent ? path.at(-1) : undefined;
    this.#closeFrom(point.indent);
    if (point.result === "excused") return null;

    const parent = this.#open.at(-1) ?? this.#root;
    if (closed === undefined && !parent.hasAsserted) {
      parent.hasAsserted = true;
      this.tests++;
    }
    if (point.result === "passed") return null;
    parent.hasFailed = true;
    const names = path.map(({ name }) => name);
    return closed?.hasFailed ? null : failure(names, point);
  }

  #closeFrom(indent: number): void {
    this.#open = this.#open.filter((subtest) => subtest.indent < indent);
  }
}

/** Under the runner, the outermost subtest is the file. */
function failure(path: string[], { name, fields }: TestPoint): Problem {
  const file = TEST_FILE.test(path[0] ?? "") ? (path[0] ?? null) : null;
  const test = path.slice(file === null ? 0 : 1).join(" > ") || file;
  if (fields.has("exitCode")) return { file, line: null, rule: test, message: EXITED };

  const diff = (fields.get("diff") ?? []).filter((line) => /^[-+]/.test(line));
  const [place] = firstMatch(fields.get("at") ?? [], /^fileName: (.+)$/);
  const [line] = firstMatch(fields.get("at") ?? [], /^lineNumber: (\d+)$/);
  const frames = [...(fields.get("stack") ?? []), ...(place && line ? [`${place}:${line}:1`] : [])];
  return testFailure(file, test, [
    unescapeName(name),
    ...diff,
    ...frames.map((one) => `at ${one}`),
  ]);
}
