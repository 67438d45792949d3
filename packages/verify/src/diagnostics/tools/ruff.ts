import { blockParser, firstMatch, type Found, type Groups } from "../blocks.ts";
import type { Tool } from "../parser.ts";
import { onFiles } from "../selection.ts";

const CODE = /([A-Z]{1,5}\d{3,4}|invalid-syntax|unformatted):? (?:\[\*\] )?(.+)/;
const HEAD = new RegExp(
  `^(?:(\\S.*?\\.(?:pyi?|ipynb)):(\\d+):\\d+: )?${CODE.source}$|^Would reformat: (.+)$`,
);

export const ruff: Tool = {
  name: "ruff",
  parser: () => blockParser({ head: HEAD, end: /^(?! *--> )/, read }),
  rerun(problems, call) {
    const mode = problems.every(({ rule }) => rule === "format") ? "format --check" : "check";
    return onFiles(`${call.start("", "--config")} ${mode}`, problems);
  },
};

/** The place is before the rule in the concise format, and below it in the full one. */
function read([path, row, rule, message = "", listed]: Groups, body: string[]): Found | null {
  const [file = path ?? listed, line = row] = firstMatch(
    body,
    /--> (.+?):(?:cell \d+:)?(\d+):\d+$/,
  );
  if (file === undefined) return null;
  return rule === undefined || rule === "unformatted"
    ? { file, line, rule: "format", message: "Not formatted as ruff would" }
    : { file, line, rule, message };
}
