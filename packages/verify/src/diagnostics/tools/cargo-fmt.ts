import { blockParser } from "../blocks.ts";
import type { Tool } from "../parser.ts";

export const cargoFmt: Tool = {
  name: "cargo fmt",
  parser: () =>
    blockParser({
      head: /^Diff in (.+\.rs)(?::| at line )(\d+):$/,
      read: ([file, line]) => ({
        file,
        line,
        rule: "format",
        message: "Not formatted as rustfmt would",
      }),
    }),
  rerun: () => "cargo fmt --all --check",
};
