import { shellQuote } from "@pawl/process";
import { blockParser, type Found, type Groups } from "../blocks.ts";
import type { Parser, Tool } from "../parser.ts";
import { onFiles } from "../selection.ts";
import { countingBy } from "../test-count.ts";
import { outermostFile, testFailure } from "../test-failure.ts";
import { finishing } from "../unfinished.ts";

const SUMMARY =
  /^(?:ok|FAILED) \| (\d+) passed(?: \((\d+) steps?\))? \| (\d+) failed(?: \((\d+) steps?\))?/;
/** One plain call of the runner, which is going to print a summary. */
const CALLED =
  /^Task \S+ \S*deno test\b(?!.*(?:[|>;&]|--(?:reporter|no-run|permit-no|junit|help)))/;
const OPTIONS =
  /(?<= )(?:-[ARWNES]\b|--(?:allow|deny|unstable|no-check)[\w-]*(?:=\S+)?|(?:-c|--config)[ =]\S+)/g;

export const denoTest: Tool = {
  name: "deno test",
  runsTests: true,
  joinsStreams: true,
  parser,
  rerun(problems, _, scripts) {
    const [name, ...others] = new Set(problems.map(({ rule }) => rule?.split(" > ")[0]));
    const filter = name && others.length === 0 ? ["--filter", name] : [];
    // A task's own permissions are not known here.
    const options = /\bdeno test\b/.test(scripts)
      ? (scripts.match(OPTIONS) ?? [])
      : ["--allow-all"];
    return onFiles(["deno test", ...options, ...filter.map(shellQuote)].join(" "), problems);
  },
};

function parser(command: string): Parser {
  // The tests of a `describe` are steps of one test, so steps count too.
  const counted = countingBy(failures(), SUMMARY, (counts) =>
    counts.reduce((sum, count) => sum + Number(count ?? 0), 0),
  );
  // The two lines come on different streams.
  const watched = finishing(counted, CALLED, SUMMARY, { inAnyOrder: true });
  // A file that exits on import ends Deno before it has printed anything. A task is at least echoed.
  const [rung = ""] = command.split("\n");
  if (CALLED.test(`Task rung ${rung}`)) watched.add(`Task rung ${rung}`);
  return watched;
}

function failures(): Parser {
  const blocks = blockParser({
    head: /^(.+) => (\S+):(\d+):\d+$|^(\S+) \(uncaught error\)$/,
    end: /^ FAILURES$/,
    read,
  });
  let isListing = false;
  return {
    add(line) {
      if (isListing) blocks.add(line);
      if (line === " ERRORS" || line === " FAILURES") isListing = line === " ERRORS";
    },
    finish: () => blocks.finish(),
  };
}

function read([name, declaredIn, line, crashed]: Groups, body: string[]): Found {
  // A line of source and a mark below it come between the error and its stack.
  const mark = body.findIndex((one) => /^ *\^+$/.test(one));
  const lines = body.filter(
    (one, n) => (mark < 0 || (n !== mark && n !== mark - 1)) && !/[( ]ext:/.test(one),
  );
  // A library such as @std/testing declares its steps in a file of its own.
  const isForeign = /^(?:https?|jsr|ext):/.test(declaredIn ?? "");
  const own = lines.filter((one) => !/^\s+at .*\b(?:https?|jsr):/.test(one));
  const file = isForeign ? outermostFile(own) : (declaredIn ?? crashed ?? "").replace(/^\.\//, "");
  const failure = testFailure(file, name?.replaceAll(" ... ", " > ") ?? null, own);
  return { ...failure, line: failure.line ?? (isForeign ? null : line) };
}
