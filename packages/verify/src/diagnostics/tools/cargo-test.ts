import { shellQuote } from "@pawl/process";
import { blockParser, firstMatch, type Found, type Groups } from "../blocks.ts";
import { testMessageOf } from "../test-message.ts";
import type { Parser, Tool } from "../parser.ts";
import { distinct } from "../selection.ts";
import { counting } from "../test-count.ts";
import { finishing } from "../unfinished.ts";

const SUMMARY = /^test result: \w+\. \d+ passed/;
const PANIC = /^thread '.*' .*panicked at (.+):(\d+):\d+:$/;
/** Without `--no-fail-fast`, cargo does not run the test programs after the first that fails. */
const STOPPED = /^test result: FAILED\./;

export const cargoTest: Tool = {
  name: "cargo test",
  runsTests: true,
  parser,
  rerun(problems, call) {
    const names = distinct(problems.map(({ rule }) => rule));
    const start = call.start("", "--workspace!", "--all-features!", "--features", "-p");
    // A documentation test's name has spaces, and cannot be used as a filter.
    if (names.some((name) => name.includes(" "))) return `${start} --doc`;
    return `${start} -- --exact ${names.map(shellQuote).join(" ")}`;
  },
};

function parser(command: string): Parser {
  const failures = blockParser({
    head: /^---- (.+) stdout ----$/,
    end: /^(?:failures:|successes:|stack backtrace:|note: run with)/,
    restart: PANIC,
    read,
  });
  const counted = counting(
    failures,
    SUMMARY,
    command.includes("--no-fail-fast") ? undefined : STOPPED,
  );
  // Any script might say that it is "running 3 tests".
  return /\bcargo\b/.test(command) ? finishing(counted, /^running \d+ tests?$/, SUMMARY) : counted;
}

function read([name]: Groups, body: string[]): Found {
  const [file, line] = firstMatch(body, PANIC);
  const message = testMessageOf(body.filter((one) => !PANIC.test(one))) || "Failed";
  return { file, line, rule: name, message };
}
