import { shellQuote } from "@pawl/process";
import { blockParser } from "../blocks.ts";
import { MAX_DIAGNOSTICS, type Parser, type Problem, type Tool } from "../parser.ts";
import { distinct } from "../selection.ts";
import { counting } from "../test-count.ts";
import { testFailure } from "../test-failure.ts";

const TITLE = /(?:\[.+?\] › )?(.+?):(\d+):\d+ › (.+?)(?: ─+)?$/;
const HEAD = new RegExp(`^ {2}\\d+\\) ${TITLE.source}`);
const LISTED = new RegExp(`^ {4}${TITLE.source}`);
const SUMMARY = /^ {2}\d+ (?:failed|flaky|skipped|passed)(?: \([\d.]+\w+\))?$/;
const PARTIAL = /^ {2}\d+ (?:interrupted|did not run)$/;
const ATTACHMENT = /^ {4}(\S.*\.(?:png|jpe?g|zip))$/;

export const playwright: Tool = {
  name: "playwright test",
  runsTests: true,
  parser,
  rerun(problems, call) {
    const places = distinct(
      problems.map(({ file, target }) => file && (target ? `${file}:${target}` : file)),
    );
    if (places.length === 0) return null;
    // Playwright takes each as a regular expression.
    const filters = places.map((place) => shellQuote(place.replace(/[$()*+?[\\\]^{|}]/g, "\\$&")));
    return [call.start("npx", "-c", "--config", "--project"), ...filters].join(" ");
  },
};

function parser(): Parser {
  const failures = counting(
    blockParser({
      head: HEAD,
      end: /^ {4}(?:Retry #|attachment #|Error Context:)|^ {2}\d+ \w/,
      keep: /^(?! *[╔╚])/,
      read: ([file, line, name], body) =>
        playwrightFailure(file ?? null, Number(line), name ?? null, body),
    }),
    SUMMARY,
    PARTIAL,
  );
  const attachments: string[] = [];
  const isFlaky = new Map<string, boolean>();
  let section = "";
  let isRunning = false;

  return {
    add(line) {
      // Playwright's summary looks like other programs' output, so nothing counts before its opening line.
      isRunning ||= /^Running \d+ tests? using \d+ worker/.test(line);
      if (!isRunning) return;
      failures.add(line);
      if (SUMMARY.test(line)) section = line;
      if (isFlaky.size + attachments.length >= MAX_DIAGNOSTICS) return;
      const listed = LISTED.exec(line)?.slice(1).join();
      // The failed are listed first, and a test may have failed in one browser only.
      if (section !== "" && listed !== undefined && !isFlaky.has(listed))
        isFlaky.set(listed, section.endsWith("flaky"));
      const [, path] = ATTACHMENT.exec(line) ?? [];
      if (path !== undefined) attachments.push(path);
    },
    finish() {
      const { problems, tests } = failures.finish();
      if (!isRunning) return { problems };
      // A test that passed on a retry is listed like one that failed.
      const ranked = problems.map((one) => ({
        ...one,
        isWarning: isFlaky.get([one.file, one.target, one.rule].join()),
      }));
      return { problems: ranked, tests, attachments };
    },
  };
}

/** `declaredAt` is the line by which Playwright can run the test alone. */
export function playwrightFailure(
  file: string | null,
  declaredAt: number,
  name: string | null,
  body: string[],
): Problem {
  const failure = testFailure(file, name, body);
  return { ...failure, line: failure.line ?? declaredAt, target: String(declaredAt) };
}
