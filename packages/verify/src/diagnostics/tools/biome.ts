import { blockParser, firstMatch, type Found, type Groups } from "../blocks.ts";
import type { Tool } from "../parser.ts";
import { onFiles } from "../selection.ts";

export const biome: Tool = {
  name: "biome",
  parser: () =>
    blockParser({
      head: /^(\S.*?\.\w+)(?::(\d+):\d+)? ([a-z][\w/]*)(?: +[A-Z]+)* +━+$/,
      end: /^\S/,
      read,
    }),
  rerun(problems, call) {
    const formats = problems.filter(({ rule }) => rule === "format").length;
    const lintsOnly = problems.every(({ rule }) => rule?.startsWith("lint/"));
    const mode = lintsOnly ? "lint" : formats === problems.length ? "format" : "check";
    return onFiles(`${call.start("npx", "--config-path")} ${mode}`, problems);
  },
};

function read([file, line, rule]: Groups, body: string[]): Found | null {
  const [mark, message] = firstMatch(body, /^ {2}([×✖!⚠iℹ]) (.+)/);
  if (message === undefined) return null;
  // A file that cannot be parsed is reported under `format` too.
  const isUnformatted = rule === "format" && message.startsWith("Formatter would");
  const differs = isUnformatted || message.startsWith("File content differs");

  return {
    file,
    line,
    rule: rule === "format" && !differs ? null : rule,
    message: differs ? "Not formatted as Biome would" : message,
    isWarning: mark !== "×" && mark !== "✖",
  };
}
