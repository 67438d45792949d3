import { shellQuote } from "@pawl/process";
import { blockParser, firstMatch, problemOf, together, type Found } from "../blocks.ts";
import type { Parser, Problem, Tool } from "../parser.ts";
import { distinct, literalPattern, onFiles } from "../selection.ts";
import { countingBy } from "../test-count.ts";
import { failureMessageOf } from "../test-message.ts";
import { finishing } from "../unfinished.ts";

const MINITEST_SUMMARY =
  /^(\d+) (?:runs|tests), \d+ assertions, \d+ failures, \d+ errors, (?:(\d+) skips|\d+ pendings, (\d+) omissions)/;
const RSPEC_SUMMARY =
  /^(\d+) examples?, \d+ failures?(?:, (\d+) pending)?(, \d+ errors? occurred outside)?/;
const FRAME = /^\s+(?:# )?(\S+\.rb):(\d+)(?::in |$)/;
const TEST_FILE = /(?:_test|_spec|(?:^|\/)(?:test|spec)_[^/]+)\.rb$/;

export const minitest: Tool = {
  name: "minitest",
  runsTests: true,
  parser: () =>
    finishing(
      countingBy(
        blockParser({
          head: /^(?: +\d+\) )?(Failure|Error):$/,
          end: /^\d+ runs, |^ +\d+\) |^(?:bin\/)?rails test /,
          read: (_, body) => readMinitest(body),
        }),
        MINITEST_SUMMARY,
        ([all, skipped, omitted]) => Number(all) - Number(skipped ?? omitted),
      ),
      /^# Running:$/,
      MINITEST_SUMMARY,
    ),
  rerun(problems, _, scripts) {
    const files = distinct(problems.map(({ file }) => file));
    if (/\brails test\b/.test(scripts)) return onFiles("bin/rails test", problems);
    // Ruby runs one file, and takes the rest for its arguments.
    const [file] = files;
    if (file === undefined) return null;
    const [only, ...others] = problems.filter((problem) => problem.file === file);
    const name = others.length === 0 ? only?.rule?.split("#").at(-1) : undefined;
    const filter = name ? ["-n", `/${literalPattern(name)}$/`] : [];
    return `${bundler(scripts)}ruby -Ilib -Itest ${[file, ...filter].map(shellQuote).join(" ")}`;
  },
};

export const rspec: Tool = {
  name: "rspec",
  runsTests: true,
  parser: () =>
    countingBy(rspecFailures(), RSPEC_SUMMARY, ([all, pending = 0, outside]) =>
      outside === undefined ? Number(all) - Number(pending) : null,
    ),
  rerun(problems, _, scripts) {
    const places = distinct(problems.map(({ file, target }) => target ?? file));
    return places.length === 0
      ? null
      : `${bundler(scripts)}rspec ${places.map(shellQuote).join(" ")}`;
  },
};

function bundler(scripts: string): string {
  return scripts.includes("bundle exec") ? "bundle exec " : "";
}

function readMinitest([title = "", ...body]: string[]): Found | null {
  const [, name, file, line] = /^(.+?#test.*?)(?: \[(.+):(\d+)\])?:$/.exec(title) ?? [];
  if (name === undefined) return null;
  // A spec's number changes when another is written above it.
  const rule = name.replace(/#test_\d{4}_/, "#");
  const frames = body.map((one) => FRAME.exec(one)).filter((frame) => frame !== null);
  const own = frames.findLast(([, path = ""]) => TEST_FILE.test(path) && !path.includes("/gems/"));
  const message = failureMessageOf(
    rule,
    body.filter((one) => !FRAME.test(one)),
  );
  return { file: file ?? own?.[1], line: line ?? own?.[2], rule, message };
}

/** The list at the end has each example's place, and the numbered failures above it the causes. */
function rspecFailures(): Parser {
  let isInFailures = false;
  const details = blockParser({
    head: /^ {2}\d+\) (.*)$/,
    end: /^\S/,
    read: ([rule = ""], body) => ({ rule, ...causeIn(rule, body) }),
  });
  const list = blockParser({
    head: /^rspec '?(\S+?\.rb)(:\d+|\[[\d:]+\])'? # (.*)$/,
    read: ([file = "", at = "", rule]) => ({
      file,
      line: /^:(\d+)/.exec(at)?.[1],
      rule,
      target: file + at,
    }),
  });
  const unloaded = blockParser({
    head: /^An error occurred while loading (\S+\.rb)\.$/,
    end: /^(?:No examples found|Finished in )/,
    read: ([file], body) => ({ ...causeIn(null, body), file }),
  });
  const rest = together(list, unloaded);
  return {
    add(line) {
      if (line === "Failures:") isInFailures = true;
      if (isInFailures) details.add(line);
      if (line.startsWith("Finished in ")) isInFailures = false;
      rest.add(line);
    },
    finish() {
      const causes = details.finish().problems;
      const failed = list
        .finish()
        .problems.map((problem, n): Problem =>
          problemOf({ ...problem, message: causes[n]?.message || "Failed" }),
        );
      return { problems: [...unloaded.finish().problems, ...failed] };
    },
  };
}

function causeIn(name: string | null, body: string[]): Found {
  const [, line] = firstMatch(body, FRAME);
  return {
    line,
    message: failureMessageOf(
      name,
      body.filter((one) => !/^\s*# /.test(one)),
    ),
  };
}
