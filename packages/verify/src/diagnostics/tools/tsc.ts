import { blockParser } from "../blocks.ts";
import { messageOf } from "../message.ts";
import type { Tool } from "../parser.ts";

export const tsc: Tool = {
  name: "tsc",
  parser: () =>
    blockParser({
      head: /^(?:(\S.*?)(?:\((\d+),\d+\):|:(\d+):\d+ -) )?error (TS\d+): (.+)$/,
      end: /^(?! {2})/,
      read: ([file, plainLine, prettyLine, rule, message = ""], body) => ({
        file,
        line: plainLine ?? prettyLine,
        rule,
        // tsc explains a mismatch in a chain of lines, of which the last name the actual difference.
        message: messageOf([message, ...body.slice(-2)]),
      }),
    }),
  // Given a file, tsc would ignore the project's configuration.
  rerun: (_, call) => call.whole("npx"),
};
