import { failureMessageOf } from "./test-message.ts";
import type { Problem } from "./parser.ts";

const FRAME = /^\s*(?:at|❯) /;
const PLACE = /(?:\((.+)|(\S+)):(\d+):\d+\)?(?: \{)?$/;
const FOREIGN = /node_modules\/|^node:/;
const CODE_FRAME = /^\s*(?:>\s*)?\d*\s*\|/;

/** A JavaScript test's failure, from its error and stack. It points into the test's own file. */
export function testFailure(file: string | null, name: string | null, body: string[]): Problem {
  const stack = body.findIndex((line) => FRAME.test(line));
  const cause = body.slice(0, stack < 0 ? undefined : stack).filter((l) => !CODE_FRAME.test(l));
  const places = body.filter((line) => FRAME.test(line)).flatMap(placeIn);
  const [top] = places;
  const own = file === null ? top : places.find(({ path }) => isSameFile(path, file));
  const thrownAt = top === undefined || top === own ? "" : `\nat ${top.path}:${top.line}`;
  return {
    file: file ?? own?.path ?? null,
    line: own?.line ?? null,
    rule: name,
    message: (failureMessageOf(name, cause) || "Failed") + thrownAt,
  };
}

/** The project's files in a stack, from the innermost frame out. */
export function filesIn(body: string[]): string[] {
  return body
    .filter((line) => FRAME.test(line))
    .flatMap(placeIn)
    .map(({ path }) => path);
}

/** A test calls the code that it tests, so its own file is the last in a stack. */
export function outermostFile(body: string[]): string | null {
  return filesIn(body).at(-1) ?? null;
}

function placeIn(frame: string): { path: string; line: number }[] {
  const [, enclosed, bare, line] = PLACE.exec(frame) ?? [];
  const path = enclosed ?? bare;
  return path === undefined || FOREIGN.test(path) ? [] : [{ path, line: Number(line) }];
}

function isSameFile(a: string, b: string): boolean {
  return a === b || a.endsWith(`/${b}`) || b.endsWith(`/${a}`);
}
