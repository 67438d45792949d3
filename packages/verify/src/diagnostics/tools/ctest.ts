import { shellQuote } from "@pawl/process";
import { blockParser, watching } from "../blocks.ts";
import type { Parser, Tool } from "../parser.ts";
import { distinct, literalPattern } from "../selection.ts";
import { countingBy } from "../test-count.ts";
import { testMessageOf } from "../test-message.ts";

const RESULT = /^ *\d+\/\d+ Test +#\d+: (.+?) \.* *(?:\*\*\*|(?=Passed))(.+?) +[\d.]+ sec$/;
const SUMMARY = /^\d+% tests passed(?:, \d+ tests failed)? out of (\d+)$/;
const PLACE = /([\w./+-]+\.(?:c|cc|cpp|cxx|h|hpp))[:(](\d+)/;

export const ctest: Tool = {
  name: "ctest",
  runsTests: true,
  parser,
  // The tests have to be built first, so the whole command stays.
  rerun(problems, _, scripts) {
    const pattern = `^(${distinct(problems.map(({ rule }) => rule))
      .map(literalPattern)
      .join("|")})$`;
    const isLast = /(?:^|&& )ctest\b[^&|;\n]*$/.test(scripts) && !scripts.includes("\n");
    return isLast ? `${scripts} -R ${shellQuote(pattern)}` : null;
  },
};

function parser(): Parser {
  let skipped = 0;
  const failures = blockParser({
    head: RESULT,
    end: /^ +Start +\d+: |^\d+% tests passed/,
    read([rule, result = ""], body) {
      if (/^(?:Passed|Skipped|Not Run \(Disabled\))/.test(result)) return null;
      const [, path, line] = body.map((one) => PLACE.exec(one)).find(Boolean) ?? [];
      const message = testMessageOf([result, ...body.slice(-15)]);
      // A path that a program prints is as its compiler was given it.
      if (path === undefined || path.startsWith("/")) return { file: path, line, rule, message };
      return { line, rule, message, stems: [path.replace(/^(?:\.\.?\/)+|\.\w+$/g, "")] };
    },
  });
  const counted = countingBy(failures, SUMMARY, ([all]) => {
    const ran = Number(all) - skipped;
    skipped = 0;
    return ran;
  });
  return watching(counted, (line) => {
    if (RESULT.exec(line)?.[2] === "Skipped") skipped++;
  });
}
