import { blockParser, lineNumber } from "../blocks.ts";
import { messageOf } from "../message.ts";
import type { Tool } from "../parser.ts";

export const tsc: Tool = {
  name: "tsc",
  parser: () =>
    blockParser({
      head: /^(?:(\S.*?)(?:\((\d+),\d+\):|:(\d+):\d+ -) )?error (TS\d+): (.+)$/,
      end: /^(?! {2})/,
      read: ([file, plainLine, prettyLine, rule, message = ""], body) => ({
        file: file ?? null,
        line: lineNumber(plainLine ?? prettyLine),
        rule: rule ?? null,
        // The end of a chain of explanations is the difference itself.
        message: messageOf([message, ...body.slice(-2)]),
      }),
    }),
  // Given a file, tsc would ignore the project's configuration.
  rerun: (_, call) => call.whole("npx"),
};
