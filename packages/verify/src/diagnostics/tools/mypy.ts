import { blockParser } from "../blocks.ts";
import type { Tool } from "../parser.ts";
import { onFiles } from "../selection.ts";

export const mypy: Tool = {
  name: "mypy",
  parser: () =>
    blockParser({
      head: /^(\S.*?\.pyi?)(?::(\d+))?(?::\d+)*: error: (.+?)(?: {2}\[([\w-]+)\])?$/,
      read: ([file, line, message = "", rule]) => ({ file, line, rule, message }),
    }),
  rerun: (problems, call) => onFiles(call.start("", "--config-file", "--strict!"), problems),
};
