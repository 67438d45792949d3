import { posix } from "node:path";
import type { Worktree } from "../command/worktree.ts";
import { watching } from "./blocks.ts";
import type { LocatedReading } from "./locate.ts";
import type { Parser } from "./parser.ts";

/** A runner that prints `start` more often than `end`, or prints `quit`, was ended by the code that it tests. */
export function finishing(parser: Parser, start: RegExp, end: RegExp, quit?: RegExp): Parser {
  let open = 0;
  let hasQuit = false;
  const watched = watching(parser, (line) => {
    hasQuit ||= quit?.test(line) ?? false;
    if (start.test(line)) open++;
    else if (open > 0 && end.test(line)) open--;
  });
  return {
    ...watched,
    finish: () => ({
      ...parser.finish(),
      ...((open > 0 || hasQuit) && { isUnfinished: true, tests: null }),
    }),
  };
}

/** A plain script passes by exiting with status 0. A file that has tests, and reported none, ran none. */
export async function withoutSilentFiles(
  reading: LocatedReading,
  worktree: Worktree,
): Promise<LocatedReading> {
  let { tests } = reading;
  for (const file of reading.bareFiles ?? []) {
    const text =
      (await worktree.read(posix.isAbsolute(file) ? file : posix.join(reading.folder, file))) ?? "";
    const hasTests =
      /["']node:test["']/.test(text) &&
      /(?<!\.)\b(?:test|it|describe|suite)\(|node:test["']\)\(/.test(text);
    if (tests && hasTests) tests--;
  }
  return { ...reading, tests };
}
