import { shellQuote } from "@pawl/process";
import { blockParser, firstMatch, lineNumber } from "../blocks.ts";
import type { Parser, Problem, Tool } from "../parser.ts";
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

/** Into a pipe, Node prints TAP up to version 22 and its `spec` format since. */
function failures(): Parser {
  const parsers = [
    blockParser({
      head: /^ *not ok \d+ - (?!.* # (?:TODO|SKIP))(.+)$/,
      end: /^ *(?:ok \d|1\.\.|# )/,
      read: readTap,
    }),
    blockParser({ head: /^test at (.+):(\d+):\d+$/, end: /^[^\s✖⚠]/, read: readSpec }),
  ];
  // A file that crashes has only "test failed" for a cause. The real one was printed before.
  const crashes: string[] = [];
  let thrown = "";
  return {
    add(line) {
      for (const parser of parsers) parser.add(line);
      thrown = THROWN.exec(line)?.[1] ?? thrown;
      if (CRASHED.test(line) && crashes.length < MAX_CRASHES) crashes.push(thrown);
    },
    finish: () => ({
      problems: parsers
        .flatMap((parser) => parser.finish().problems)
        .map((problem) =>
          /^'?test failed'?$/.test(problem.message)
            ? {
                ...problem,
                rule: null,
                message: crashes.shift() || "The file exited with an error",
              }
            : problem,
        ),
    }),
  };
}

function readTap([name = ""]: (string | undefined)[], body: string[]): Problem | null {
  const [type] = firstMatch(body, /^ *failureType: '(\w+)'/);
  if (type === undefined || type === "subtestsFailed" || type === "cancelledByParent") return null;
  const [file = null, line] = firstMatch(body, /^ *location: '(.+):(\d+):\d+'$/);
  const stack = field(body, "stack").map((frame) => `at ${frame.trim()}`);
  const failure = testFailure(file, name.replace(/\\([#\\])/g, "$1"), [
    ...field(body, "error"),
    ...stack,
  ]);
  return { ...failure, line: failure.line ?? lineNumber(line) };
}

/** The lines of a YAML value, which may have been cut short. */
function field(body: string[], key: string): string[] {
  const indent = /^ */.exec(body[0] ?? "")?.[0] ?? "";
  const start = body.findIndex((line) => line.startsWith(`${indent}${key}: `));
  const value = body[start]?.slice(indent.length + key.length + 2);
  if (value === undefined) return [];
  if (value !== "|-") return [value.replace(/^(['"`])(.*)\1$/, "$2")];
  const rest = body.slice(start + 1);
  const end = rest.findIndex((line) => !line.startsWith(`${indent} `));
  return end < 0 ? rest : rest.slice(0, end);
}

function readSpec(
  [file, line]: (string | undefined)[],
  [title = "", ...body]: string[],
): Problem | null {
  const [, name] = /^✖ (.+?)(?: \([\d.]+ms\))?$/.exec(title) ?? [];
  if (name === undefined || / # (?:TODO|SKIP)/.test(name)) return null;
  const failure = testFailure(file ?? null, name, body);
  return { ...failure, line: failure.line ?? lineNumber(line) };
}
