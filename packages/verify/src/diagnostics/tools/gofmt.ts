import { blockParser } from "../blocks.ts";
import type { Tool } from "../parser.ts";
import { onFiles } from "../selection.ts";

const DIFF = /^diff (?:-u )?\S+\.go\.orig (\S+\.go)$/;
const LISTED_OR_DIFF = new RegExp(`${DIFF.source}|^([^\\s:]+\\.go)$`);

export const gofmt: Tool = {
  name: "gofmt",
  parser: (command) =>
    blockParser({
      // A bare file name counts as a problem only if the command is known to run gofmt.
      head: /\bgofmt\b/.test(command) ? LISTED_OR_DIFF : DIFF,
      read: ([diffed, listed]) => ({
        file: diffed ?? listed,
        rule: "format",
        message: "Not formatted as gofmt would",
      }),
    }),
  rerun: (problems) => onFiles("gofmt -d", problems),
};
