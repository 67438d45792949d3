import { blockParser, watching } from "../blocks.ts";
import { messageOf } from "../message.ts";
import type { Parser, Tool } from "../parser.ts";
import { onFiles } from "../selection.ts";

const FILE = /^\/.*\.\w+$/;
const RULE = /^(.*\S) {2,}([\w@/-]+)$/;

export const eslint: Tool = {
  name: "eslint",
  parser,
  rerun: (problems, call) =>
    onFiles(call.start("npx", "-c", "--config", "--max-warnings"), problems),
};

function parser(): Parser {
  let file: string | null = null;
  const blocks = blockParser({
    head: /^ +(\d+):\d+ +(error|warning) +(.+)$/,
    // `pnpm -r` drops empty lines.
    end: /^$|^[/✖]/,
    read([line, severity, first = ""], body) {
      // The rule comes after the last line of the message.
      const lines = [first, ...body];
      const [, last = lines.at(-1) ?? "", rule = null] = RULE.exec(lines.at(-1) ?? "") ?? [];
      const message = messageOf([...lines.slice(0, -1), last]);
      const isWarning = severity === "warning";
      return file === null ? null : { file, line, rule, message, isWarning };
    },
  });
  return watching(blocks, (line) => {
    if (FILE.test(line)) file = line;
  });
}
