import { firstMatch } from "../blocks.ts";
import { MAX_DIAGNOSTICS, type Parser, type Problem, type Reading, type Tool } from "../parser.ts";
import { onFiles } from "../selection.ts";
import { addCounts } from "../test-count.ts";
import { filesIn, testFailure } from "../test-failure.ts";

const RULE = "  ─";
const FAILED = /^ {2}[✘✖] (?:\[fail\]: |\[unexpected pass\]: )?(.+)$/;
const SUMMARY =
  /^ {2}(\d+) (tests? passed|tests? failed|known failures?|hooks? failed|uncaught exceptions?|unhandled rejections?)\b/;
const CRASH = /^ {2}(?:Uncaught exception|Unhandled rejection) in (.+)$/;
const ABOUT_FILE =
  /^ {2}[✘✖] (?:Exiting due to process\.exit\(\) when running |No tests found in |\d+ tests? remaining in )([^,]+)/;
const EXCERPT_PLACE = /^ {2}(\S+\.[cm]?[jt]sx?):\d+$/;
const CODE_LINE = /^ {3,}\d+:(?: |$)/;
const MAX_BODY = 80;

export const ava: Tool = {
  name: "ava",
  runsTests: true,
  parser: () => new AvaParser(),
  rerun(problems, call) {
    const [name, ...others] = new Set(problems.map(({ rule }) => rule));
    // In a title to match, `*` is a wildcard and a first `!` negates.
    const isOne = name && others.length === 0 && !/^[!-]|\*| hook\b/.test(name);
    const start = call.start("npx", "--config", "--node-arguments", "--serial!", "-T", "--timeout");
    return onFiles(start, problems, ...(isOne ? ["-m", name] : []));
  },
};

/** AVA lists each test, then a rule, then each failure under its title, and at last its counts. */
class AvaParser implements Parser {
  readonly #problems: Problem[] = [];
  #tests: Reading["tests"];
  /** What has been seen since the last summary. It is AVA's only if another summary follows. */
  #run = newRun();
  #open: string[] | null = null;
  /** The passes that were listed. AVA does not sum them up if a test failed. */
  #listed = 0;

  add(line: string): void {
    const run = this.#run;
    const [, count, what = ""] = (run.isPastList && SUMMARY.exec(line)) || [];
    if (count !== undefined) return this.#summarise(Number(count), what);
    if (run.isSummarised && line !== "" && !/^ {2}\d+ tests? (?:skipped|todo)/.test(line)) {
      this.#run = newRun();
      return this.add(line);
    }
    if (line === RULE || /^ {2}\d+ passing \(/.test(line)) {
      run.isPastList = line === RULE;
      if (!run.isPastList) this.#listed = 0;
      this.#open = null;
    } else if (run.isPastList) this.#explain(line);
    else this.#list(line);
  }

  finish(): Reading {
    return { problems: this.#problems, tests: this.#tests };
  }

  #list(line: string): void {
    const { listed, blocks } = this.#run;
    const [, crashed] = CRASH.exec(line) ?? [];
    const [, file] = ABOUT_FILE.exec(line) ?? [];
    const [, failed] = FAILED.exec(line) ?? [];
    if (/^ {2}(?:[✔✘✖] |- \[)/.test(line)) this.#open = null;
    if (line.startsWith("  ✔ ")) this.#listed++;
    if (listed.length + blocks.length >= MAX_DIAGNOSTICS) return;
    if (crashed !== undefined) blocks.push({ file: crashed, body: (this.#open = []) });
    else if (file !== undefined) blocks.push({ file, body: (this.#open = [failed ?? ""]) });
    else if (failed !== undefined) listed.push(failed);
    else this.#keep(line);
  }

  #explain(line: string): void {
    const { listed, blocks } = this.#run;
    // The failures come in the order of the list, where a title may have its error after it.
    const title = line.slice(2);
    const at =
      title !== "" && this.#run.isAfterGap
        ? listed.findIndex((one) => one === title || one.startsWith(`${title} `))
        : -1;
    this.#run.isAfterGap = line === "";
    if (at < 0) return this.#keep(line);
    listed.splice(0, at + 1);
    blocks.push({ title, body: (this.#open = []) });
  }

  #keep(line: string): void {
    if (this.#open !== null && line !== "" && this.#open.length < MAX_BODY) this.#open.push(line);
  }

  #summarise(count: number, what: string): void {
    const run = this.#run;
    if (!run.isSummarised) {
      const room = MAX_DIAGNOSTICS - this.#problems.length;
      this.#problems.push(...run.blocks.slice(0, room).map(failure));
      this.#tests = addCounts(this.#tests, this.#listed);
      [run.isSummarised, run.passed, this.#listed, this.#open] = [true, this.#listed, 0, null];
    }
    if (/^tests? failed/.test(what)) this.#tests = addCounts(this.#tests, count);
    // Older versions list no passes unless they are asked to.
    else if (what.endsWith("passed") && run.passed === 0)
      this.#tests = addCounts(this.#tests, count);
  }
}

/** A failed test's title, or the file that went wrong outside any test, with what AVA said of it. */
interface Block {
  title?: string;
  file?: string;
  body: string[];
}

interface Run {
  listed: string[];
  blocks: Block[];
  passed: number;
  isPastList: boolean;
  isAfterGap: boolean;
  isSummarised: boolean;
}

function newRun(): Run {
  return {
    listed: [],
    blocks: [],
    passed: 0,
    isPastList: false,
    isAfterGap: false,
    isSummarised: false,
  };
}

function failure({ title, file, body }: Block): Problem {
  const lines = body
    .filter((line) => !EXCERPT_PLACE.test(line) && !CODE_LINE.test(line))
    .map((line) => line.replace(/^ {2}› /, "  at "));
  if (title === undefined) return testFailure(file ?? null, null, lines);
  return avaFailure(title, firstMatch(body, EXCERPT_PLACE)[0], lines);
}

/**
 * With several files, AVA puts a part of the file's path before each title. That part changes when
 * files are added or one is run alone, so it is no part of the name.
 */
function avaFailure(title: string, place: string | undefined, lines: string[]): Problem {
  const parts = title.split(" › ");
  const files = [...(place === undefined ? [] : [place]), ...filesIn(lines).toReversed()];
  const file = files.find((one) => parts.slice(0, -1).includes(stemOf(one))) ?? files[0];
  const start = file === undefined ? parts.length - 1 : parts.lastIndexOf(stemOf(file), -2) + 1;
  const problem = testFailure(file ?? null, parts.slice(start).join(" › "), lines);
  if (file !== undefined || start === 0) return problem;
  // With no stack, only the title says which file it was.
  const [folder, stem] = [parts.slice(0, start - 1).map((part) => `${part}/`), parts[start - 1]];
  const stems = [`${stem}.test`, `${stem}.spec`, `test-${stem}`, `test/${stem}`, `tests/${stem}`];
  return { ...problem, stems: [...stems, stem].map((one) => folder.join("") + one) };
}

function stemOf(file: string): string {
  return file
    .replace(/^.*\//, "")
    .replace(/(?:\.spec|\.test)?\.\w+$/, "")
    .replace("test-", "");
}
