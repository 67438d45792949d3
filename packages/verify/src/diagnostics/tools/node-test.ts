import { shellQuote } from "@pawl/process";
import { TapReader, unescapeName, type TestPoint } from "../../tap-reader.ts";
import { blockParser, firstMatch, problemOf, type Found, type Groups } from "../blocks.ts";
import { MAX_DIAGNOSTICS, type Parser, type Problem, type Tool } from "../parser.ts";
import { onFiles, onlyTest } from "../selection.ts";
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
const CRASHED = /^(?:# )?Node\.js v\d/;
const MAX_CRASHES = 100;

export const nodeTest: Tool = {
  name: "node --test",
  runsTests: true,
  parser: () => counting(failures(), /^[#ℹ] (?:pass|fail|cancelled) \d+$/),
  rerun(problems, call) {
    const name = onlyTest(problems);
    const filter = name === null ? "" : ` ${shellQuote(`--test-name-pattern=${name}`)}`;
    return onFiles(call.start("", ...LOADERS) + filter, problems);
  },
};

/** When its output is a pipe, Node prints TAP up to version 22, and its `spec` format after that. */
function failures(): Parser {
  const failed: Problem[] = [];
  const tap = new TapReader({
    point(point) {
      const found = point.result === "failed" ? readTap(point) : null;
      if (found && failed.length < MAX_DIAGNOSTICS) failed.push(problemOf(found));
    },
  });
  const spec = blockParser({ head: /^test at (.+):(\d+):\d+$/, end: /^[^\s✖⚠]/, read: readSpec });
  // A file that crashes has only "test failed" for a cause. The real one was printed before.
  const crashes: string[] = [];
  let thrown = "";
  return {
    add(line) {
      tap.add(line);
      spec.add(line);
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
      return { problems };
    },
  };
}

function readTap({ name, fields }: TestPoint): Found | null {
  const [type] = firstMatch(fields.get("failureType") ?? [], /^'(\w+)'/);
  if (type === undefined || type === "subtestsFailed" || type === "cancelledByParent") return null;
  const [file = null, line] = firstMatch(fields.get("location") ?? [], /^'(.+):(\d+):\d+'$/);
  const error = fields.get("error") ?? [];
  const cause =
    error.length === 1 ? error.map((text) => text.replace(/^(['"`])(.*)\1$/, "$2")) : error;
  const stack = (fields.get("stack") ?? []).map((frame) => `at ${frame.trim()}`);
  const failure = testFailure(file, unescapeName(name), [...cause, ...stack]);
  return { ...failure, line: failure.line ?? line };
}

function readSpec([file, line]: Groups, [title = "", ...body]: string[]): Found | null {
  const [, name] = /^✖ (.+?)(?: \([\d.]+ms\))?$/.exec(title) ?? [];
  if (name === undefined || / # (?:TODO|SKIP)/.test(name)) return null;
  const failure = testFailure(file ?? null, name, body);
  return { ...failure, line: failure.line ?? line };
}
