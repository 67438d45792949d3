import { watching } from "./blocks.ts";
import type { Parser } from "./parser.ts";

/** A runner that prints `start` more often than `end`, or prints `quit`, was ended by the code that it tests. */
export function finishing(
  parser: Parser,
  start: RegExp,
  end: RegExp,
  { quit, inAnyOrder }: { quit?: RegExp; inAnyOrder?: boolean } = {},
): Parser {
  let open = 0;
  let hasQuit = false;
  const watched = watching(parser, (line) => {
    hasQuit ||= quit?.test(line) ?? false;
    if (start.test(line)) open++;
    else if ((inAnyOrder || open > 0) && end.test(line)) open--;
  });
  return {
    ...watched,
    finish: () => ({
      ...parser.finish(),
      ...((open > 0 || hasQuit) && { isUnfinished: true, tests: null }),
    }),
  };
}
