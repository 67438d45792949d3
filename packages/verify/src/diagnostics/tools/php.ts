import { shellQuote } from "@pawl/process";
import { blockParser, firstMatch, watching, type Found, type Groups } from "../blocks.ts";
import { MAX_DIAGNOSTICS, type Parser, type Tool } from "../parser.ts";
import { distinct, literalPattern, onFiles } from "../selection.ts";
import { countingBy } from "../test-count.ts";
import { testMessageOf } from "../test-message.ts";
import { finishing } from "../unfinished.ts";

const STARTED = /^PHPUnit \d+\.\d+\S* .*by Sebastian Bergmann/;
const SUMMARY =
  /^OK \((\d+) tests?, \d+ assertions?\)$|^Tests: (\d+), Assertions: \d+(?:.*, Skipped: (\d+))?/;
/** Printers of other makes have their own summaries, but all say how long it took. */
const ENDED = /^\s*(?:Time|Duration): |^No tests executed|^Available test|^Usage:/;
/** With these, PHPUnit prints its banner and no summary. */
const RUNS_NO_TESTS = /phpunit\S* .*--(?:version|check-|warm-|migrate-|generate-|list-)/;
const FRAME = /^(\S+\.php):(\d+)$/;
const PEST_SUMMARY = /^ {2}Tests: +(\d.*)$/;

export const phpunit: Tool = {
  name: "phpunit",
  runsTests: true,
  parser(command) {
    const counted = countingBy(
      phpunitFailures(),
      SUMMARY,
      ([passed, all, skipped = 0]) => Number(passed ?? all) - Number(skipped),
    );
    return RUNS_NO_TESTS.test(command) ? counted : finishing(counted, STARTED, ENDED);
  },
  rerun(problems, _, scripts) {
    const names = distinct(
      problems.map(({ rule }) => rule?.replace(/ with data set .*/, "").replace(/^.*\\/, "")),
    );
    const filter = `/(?:${names.map(literalPattern).join("|")})\\b/`;
    const [program = "vendor/bin/phpunit"] =
      /(?:PATH=\S+ |php )?[\w./-]*phpunit(?![\w.-])[^&|;\n]*/.exec(scripts) ?? [];
    return `${program.trim()} --filter ${shellQuote(filter)}`;
  },
};

/** Pest's printer is also that of `php artisan test`. */
export const pest: Tool = {
  name: "pest",
  runsTests: true,
  parser: () =>
    countingBy(pestFailures(), PEST_SUMMARY, ([counts = ""]) =>
      [...counts.matchAll(/(\d+) (?:passed|failed|risky|deprecated|warnings?|notices?)/g)].reduce(
        (sum, [, count]) => sum + Number(count),
        0,
      ),
    ),
  rerun: (problems, _, scripts) =>
    onFiles(/\bartisan\b/.test(scripts) ? "php artisan test" : "vendor/bin/pest", problems),
};

/** Risky and skipped tests are listed in the same way as failed ones, under a heading of their own. */
function phpunitFailures(): Parser {
  const blocks = blockParser({
    head: /^\d+\) ([\w\\]+)(::.+)?$/,
    end: /^--$|^There (?:was|were) |^(?:FAILURES|ERRORS)!$/,
    read: readPhpunit,
  });
  let isListing = false;
  return {
    add(line) {
      if (isListing) blocks.add(line);
      const [, what] = /^There (?:was|were) \d+ (.+):$/.exec(line) ?? [];
      if (what !== undefined) isListing = /^(?:failure|error)s?$/.test(what);
    },
    finish: () => blocks.finish(),
  };
}

function readPhpunit([name = "", method = ""]: Groups, body: string[]): Found {
  const stem = name.replace(/^.*\\/, "");
  const own = body.findLast((line) => FRAME.test(line) && line.includes(`/${stem}.php:`));
  const [, file, line] = FRAME.exec(own ?? "") ?? [];
  // The values of a data set are no part of its name.
  const rule = name + method.replace(/( with data set (?:#\d+|".*?")) \(.*$/, "$1");
  const message = testMessageOf(body.filter((one) => !FRAME.test(one)));
  return { file, line, rule, message, stems: [stem] };
}

/** A failure's own title is cut to make room for its exception, so the name is taken from the list above. */
function pestFailures(): Parser {
  const listed: string[] = [];
  let suite: string | undefined;
  const blocks = blockParser({
    head: /^ {3}FAILED {2}(.+?)(?: {2,}\w+)?$|^ {2}• ([\w\\]+ > .+)$/,
    end: /^ {2}(?:─{3}|---$|Tests: )/,
    read([title, older], body) {
      const shown = title ?? older ?? "";
      const at = listed.findIndex((one) => one.startsWith(shown.replace(/…$/, "")));
      return readPest(at < 0 ? shown : (listed.splice(at, 1)[0] ?? shown), body);
    },
  });
  return watching(blocks, (line) => {
    suite = /^ {3}FAIL {2}(\S+)$/.exec(line)?.[1] ?? suite;
    const [, test] = /^ {2}⨯ (.+?)(?: +[\d.]+s)?$/.exec(line) ?? [];
    if (test && suite && listed.length < MAX_DIAGNOSTICS) listed.push(`${suite} > ${test}`);
  });
}

function readPest(rule: string, body: string[]): Found {
  const [name = ""] = /^[\w\\]*/.exec(rule) ?? [];
  const stem = name.replace(/^.*\\/, "");
  const place = new RegExp(`^\\s+(?:at|\\d+) +(\\S*/${stem}\\.php):(\\d+)$`);
  const [file, line] = firstMatch(body, place);
  const stack = body.findIndex((one) => /^ {2}at \S+:\d+$/.test(one));
  return {
    file,
    line,
    rule,
    message: testMessageOf(body.slice(0, stack < 0 ? undefined : stack)) || "Failed",
    stems: [name.replace(/^Tests\\/, "").replaceAll("\\", "/"), stem],
  };
}
