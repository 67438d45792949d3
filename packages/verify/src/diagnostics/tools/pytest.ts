import { shellQuote } from "@pawl/process";
import { blockParser, problemOf, together } from "../blocks.ts";
import type { Parser, Problem, Tool } from "../parser.ts";
import { distinct } from "../selection.ts";
import { counting } from "../test-count.ts";
import { failureMessageOf } from "../test-message.ts";
import { finishing } from "../unfinished.ts";

const SUMMARY = /^(?:=+ )?\d+ [a-z]+(?:, \d+ [a-z ]+)* in [\d.]+s(?: \([\d:]+\))?(?: =+)?$/;
const PARTIAL = /^!+ (?:Interrupted: |stopping after \d+ failure)/;
/** `pytest.exit()` leaves a summary of the tests before it. */
const QUIT = /^!+ _pytest\.outcomes\.Exit: /;
const STARTED = /^=+ test session starts =+$/;
/** The second is what plugins such as pytest-sugar print in its place. */
const ENDED = /^(?:=+ )?(?:\d+[ /]|no tests ).* in [\d.]+ ?s|^Results \([\d.]+s/;
const PLACE = /^(\S+\.py):(\d+):/;

export const pytest: Tool = {
  name: "pytest",
  runsTests: true,
  parser: () => finishing(counting(failures(), SUMMARY, PARTIAL), STARTED, ENDED, { quit: QUIT }),
  rerun(problems, call) {
    const ids = distinct(
      problems.map(({ file, rule }) => file && (rule ? `${file}::${rule}` : file)),
    );
    return ids.length === 0 ? null : [call.start("", "-c"), ...ids.map(shellQuote)].join(" ");
  },
};

/** The short summary has each test's full name, and the sections above it the line and the cause. */
function failures(): Parser {
  const sections = blockParser({
    head: /^_+ (?:ERROR (?:at \w+ of|collecting) )?([^_ ].*|_\w.*) _+$/,
    end: /^=+ .* =+$|^-+ Captured /,
    keep: new RegExp(`^E |${PLACE.source}`),
    read: ([title], body) => pytestFailure(null, title ?? null, body),
  });
  const summary = blockParser({
    head: /^(?:FAILED|ERROR) (\S+?\.py)(?:::([^\s[]+(?:\[.*?\])?))?(?: - (.*))?$/,
    read: ([file, rule, message = "Failed"]) => ({
      file,

      rule,
      message,
    }),
  });
  return {
    ...together(sections, summary),
    finish() {
      const details = sections.finish().problems;
      const problems = summary.finish().problems.map((problem) => {
        const title = problem.rule?.replaceAll("::", ".") ?? problem.file;
        const titled = details.filter(({ rule }) => rule === title);
        const detail = titled.find(({ file }) => file === problem.file) ?? titled[0];
        const line = detail?.file === problem.file ? detail.line : null;
        return { ...problem, line, message: detail?.message || problem.message };
      });
      return { problems };
    },
  };
}

/** From a traceback, whose first place is the test's and whose last is where it was raised. */
export function pytestFailure(
  file: string | null,
  name: string | null,
  traceback: string[],
): Problem {
  const places = traceback
    .map((line) => PLACE.exec(line))
    .filter((place) => place !== null)
    .filter(([, path = ""]) => !/^(?:\.\.)?\/|site-packages\//.test(path));
  const own = places.find(([, path]) => file === null || path === file);
  const last = places.at(-1);
  const raisedAt = last === undefined || last === own ? [] : [`at ${last[1]}:${last[2]}`];
  const cause = traceback.filter((line) => /^E (?! *\? )/.test(line)).map((line) => line.slice(1));
  // A file that did not load has its path for a title.
  const test = name?.endsWith(".py") ? null : name;
  const message = [failureMessageOf(test, cause), ...raisedAt].join("\n");
  return problemOf({ file: file ?? own?.[1], line: own?.[2], rule: name, message });
}
