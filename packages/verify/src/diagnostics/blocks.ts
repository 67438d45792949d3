import { MAX_DIAGNOSTICS, type Parser, type Problem } from "./parser.ts";

/** Most tools print a problem as a head line with a body below it. */
export interface BlockFormat {
  head: RegExp;
  /** The first line that is no longer the body's. The next head ends a body too. */
  end: RegExp;
  /** The lines of the body that matter, if not all do. */
  keep?: RegExp;
  /** What the body held before this line was only the test's own output. */
  restart?: RegExp;
  read(head: (string | undefined)[], body: string[]): Problem | null;
}

const MAX_BODY = 60;
const MAX_LATE_PLACES = 20;

export function blockParser(format: BlockFormat): Parser {
  const problems: Problem[] = [];
  let open: { head: string[]; body: string[] } | null = null;

  function close(): void {
    const problem = open && format.read(open.head, open.body);
    open = null;
    // Warnings must leave room for an error that comes after them.
    const room = problem?.isWarning ? MAX_DIAGNOSTICS / 2 : MAX_DIAGNOSTICS;
    if (problem && problems.length < room) problems.push(problem);
  }

  return {
    add(line) {
      const head = format.head.exec(line);
      if (head !== null || (open !== null && format.end.test(line))) close();
      if (head !== null) open = { head: head.slice(1), body: [] };
      else if (open !== null && line !== "" && (format.keep?.test(line) ?? true)) {
        if (format.restart?.test(line)) open.body = [];
        // The stack comes after the diff, however long that is.
        const room = MAX_BODY + (/\.\w+:\d+/.test(line) ? MAX_LATE_PLACES : 0);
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
export function firstMatch(lines: string[], pattern: RegExp): (string | undefined)[] {
  const line = lines.find((one) => pattern.test(one));
  return pattern.exec(line ?? "")?.slice(1) ?? [];
}

export function lineNumber(digits: string | undefined): number | null {
  return digits === undefined ? null : Number(digits);
}
