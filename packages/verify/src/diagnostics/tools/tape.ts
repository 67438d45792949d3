import type { TestPoint } from "../../tap-reader.ts";
import type { Problem, Tool } from "../parser.ts";
import { onFiles } from "../selection.ts";
import { tapParser, type TapDialect } from "../tap-parser.ts";
import { testFailure } from "../test-failure.ts";

const TEST_FRAME = /^\s*at Test\.\S+ \((?!.*node_modules\/)(.+):\d+:\d+\)$/;

export const tape: Tool = {
  name: "tape",
  runsTests: true,
  // The two spaces tell tape's summary from that of `node --test`, which has one.
  parser: () => tapParser(/^# pass {2}\d+$/, () => new TapeDialect()),
  // Tape's files are often run by `node`, through a loader or an index. No rerun is offered for those.
  rerun: (problems, call) =>
    call.whole("") === null ? null : onFiles(call.start("npx", "-r", "--require"), problems),
};

/** A comment names a test, and the points are its assertions. Tape's own total counts assertions. */
class TapeDialect implements TapDialect {
  tests = 0;
  #name: string | null = null;
  #isCounted = false;

  comment(text: string): void {
    this.#name = text;
    this.#isCounted = false;
  }

  point(point: TestPoint): Problem | null {
    if (point.result === "excused") return null;
    if (!this.#isCounted) this.tests++;
    this.#isCounted = true;
    return point.result === "failed" ? failure(this.#name, point) : null;
  }
}

function failure(test: string | null, { name, fields }: TestPoint): Problem {
  const values = ["expected", "actual"].flatMap((key) => {
    const value = fields.get(key);
    return value === undefined ? [] : `${key}: ${value.join(" ")}`;
  });
  const frames = [
    ...(fields.get("stack") ?? []).filter((line) => /^\s+at /.test(line)),
    ...(fields.get("at") ?? []).map((place) => `at ${place}`),
  ];
  const file = frames.map((frame) => TEST_FRAME.exec(frame)?.[1]).find(Boolean);
  return testFailure(file ?? null, test, [name, ...values, ...frames]);
}
