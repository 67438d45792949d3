import { blockParser, lineNumber } from "../blocks.ts";
import type { Tool } from "../parser.ts";

export const cargoFmt: Tool = {
  name: "cargo fmt",
  parser: () =>
    blockParser({
      head: /^Diff in (.+\.rs)(?::| at line )(\d+):$/,
      end: /^/,
      read: ([file, line]) => ({
        file: file ?? null,
        line: lineNumber(line),
        rule: "format",
        message: "Not formatted as rustfmt would",
      }),
    }),
  rerun: () => "cargo fmt --all --check",
};
