import { blockParser, firstMatch, lineNumber } from "../blocks.ts";
import type { Problem, Tool } from "../parser.ts";
import { onFiles } from "../selection.ts";

const DRAWN = /^ {2}([×x⚠!]) (?:([\w-]+\([\w/-]+\)): )?(.+)$/;
/** What it prints when it believes that an agent is reading. */
const ONE_LINE =
  /^(\S+\.(?:[cm]?[jt]sx?|vue|svelte|astro)):(\d+):\d+: (error|warning)(?: ([\w-]+\([\w/-]+\)))?: (.+)$/;

export const oxlint: Tool = {
  name: "oxlint",
  parser() {
    const parsers = [
      blockParser({ head: DRAWN, end: /^$/, read: readDrawn }),
      blockParser({ head: ONE_LINE, end: /^/, read: readOneLine }),
    ];
    return {
      add: (line) => parsers.forEach((parser) => parser.add(line)),
      finish: () => ({ problems: parsers.flatMap((parser) => parser.finish().problems) }),
    };
  },
  rerun: (problems, call) =>
    onFiles(
      call.start("npx", "-c", "--config", "-D", "--deny", "--type-aware!", "--deny-warnings!"),
      problems,
    ),
};

function readDrawn(
  [mark, rule, message = ""]: (string | undefined)[],
  body: string[],
): Problem | null {
  const [file, line] = firstMatch(body, /^ +[╭,][─-]\[(.+):(\d+):\d+\]$/);
  if (file === undefined) return null;
  const isWarning = mark === "⚠" || mark === "!";
  return { file, line: lineNumber(line), rule: rule ?? null, message, isWarning };
}

function readOneLine([file, line, severity, rule, message = ""]: (string | undefined)[]): Problem {
  const isWarning = severity === "warning";
  return { file: file ?? null, line: lineNumber(line), rule: rule ?? null, message, isWarning };
}
