import { MAX_DIAGNOSTICS, type Parser, type Problem } from "./parser.ts";

/** Most tools print a problem as a head line with a body below it. */
export interface BlockFormat {
  head: RegExp;
  /** The first line after the body. The next head also ends it. Without this there is no body. */
  end?: RegExp;
  /** The lines of the body that matter, if not all do. */
  keep?: RegExp;
  /** A line that empties the body, because what came before it was only the test's own output. */
  restart?: RegExp;
  read(head: Groups, body: string[]): Found | null;
}

export type Groups = (string | undefined)[];

/** A problem as a pattern's groups give it: any part may be missing, and the line may be text. */
export interface Found extends Omit<Partial<Problem>, "line"> {
  line?: string | number | null;
}

const MAX_BODY = 60;
const MAX_LATE_FRAMES = 20;

export function blockParser(format: BlockFormat): Parser {
  const problems: Problem[] = [];
  let open: { head: string[]; body: string[] } | null = null;

  function close(): void {
    const found = open && format.read(open.head, open.body);
    open = null;
    // Warnings must leave room for an error that comes after them.
    const room = found?.isWarning ? MAX_DIAGNOSTICS / 2 : MAX_DIAGNOSTICS;
    if (found && problems.length < room) problems.push(problemOf(found));
  }

  return {
    add(line) {
      const head = format.head.exec(line);
      if (head !== null || (open !== null && (format.end?.test(line) ?? true))) close();
      if (head !== null) open = { head: head.slice(1), body: [] };
      else if (open !== null && line !== "" && (format.keep?.test(line) ?? true)) {
        if (format.restart?.test(line)) open.body = [];
        // The stack comes after the diff, however long that is.
        const room = MAX_BODY + (/\.\w+:\d+/.test(line) ? MAX_LATE_FRAMES : 0);
        if (open.body.length < room) open.body.push(line);
      }
    },
    finish() {
      close();
      return { problems };
    },
  };
}

/** The groups of the first line that matches. */
export function firstMatch(lines: string[], pattern: RegExp): Groups {
  const line = lines.find((one) => pattern.test(one));
  return pattern.exec(line ?? "")?.slice(1) ?? [];
}

export function problemOf({
  file = null,
  line = null,
  rule = null,
  message = "",
  ...rest
}: Found): Problem {
  return { ...rest, file, line: line === null ? null : Number(line), rule, message };
}

/** Gives every line to each of the parsers, and joins their problems. */
export function together(...parsers: Parser[]): Parser {
  return {
    add: (line) => parsers.forEach((parser) => parser.add(line)),
    finish: () => ({ problems: parsers.flatMap((parser) => parser.finish().problems) }),
  };
}

/** Also shows each line to `see`, after the parser has had it. */
export function watching(parser: Parser, see: (line: string) => void): Parser {
  return {
    add(line) {
      parser.add(line);
      see(line);
    },
    finish: () => parser.finish(),
  };
}
