import { TapReader, unescapeName, type TestPoint } from "../../tap-reader.ts";
import { firstMatch, problemOf } from "../blocks.ts";
import { MAX_DIAGNOSTICS, type Parser, type Problem, type Reading, type Tool } from "../parser.ts";
import { addCounts } from "../test-count.ts";
import { outermostFile } from "../test-failure.ts";
import { testMessageOf } from "../test-message.ts";

const PLACE = /(?:\bat|in test file) (\S+?\.\w+),? line (\d+)/;
const MAX_BODY = 40;

/** TAP of no known make, such as that of Bats, Perl or a script. */
export const anyTap: Tool = {
  name: "TAP",
  runsTests: true,
  joinsStreams: true,
  parser: () => new AnyTapParser(),
  rerun: () => null,
};

interface Document {
  planned: number | null;
  points: number;
  /** Points that did not start their line. */
  hidden: number;
  ran: number;
  failed: { path: string[]; point: TestPoint; body: string[] }[];
}

/** Any program may print "ok", so points count only together with a plan that fits them. */
class AnyTapParser implements Parser {
  readonly #reading: Reading = { problems: [] };
  readonly #reader = new TapReader({
    point: (point) => this.#point(point),
    plan: (count, indent) => indent === 0 && this.#plan(count),
    comment: (text, indent) => this.#comment(text, indent),
  });
  #document = newDocument();
  #subtests: { name: string; indent: number }[] = [];
  /** The lines below the last point, if it failed. The reader hands that point over only after them. */
  #below: string[] | null = null;

  add(line: string): void {
    this.#reader.add(line);
    if (line.startsWith("TAP version ")) {
      this.#reader.finish();
      this.#close();
    }
    // A point may follow a test's own output on the same line.
    if (
      this.#document.planned !== null &&
      /^[^#\s].*ok \d+(?: - |$)/.test(line) &&
      !/^(?:not )?ok\b/.test(line)
    )
      this.#document.hidden++;
    if (/^ *(?:not )?ok\b/.test(line)) this.#below = /^ *not/.test(line) ? [] : null;
    else if (/^(?: *1\.\.\d|# (?:tests|Looks like) )/.test(line)) this.#below = null;
    else if (this.#below !== null && /^[#\s]/.test(line) && this.#below.length < MAX_BODY)
      this.#below.push(line.replace(/^ *#/, ""));
  }

  finish(): Reading {
    this.#reader.finish();
    this.#close();
    return this.#reading;
  }

  #comment(text: string, indent: number): void {
    if (!text.startsWith("Subtest: ")) return;
    this.#subtests = [
      ...this.#subtests.filter((one) => one.indent < indent),
      { name: text.slice(9), indent },
    ];
  }

  #point(point: TestPoint): void {
    // A plan that came first has been met, so this belongs to the next document.
    if (point.indent === 0 && this.#document.planned === this.#document.points) this.#close();
    const document = this.#document;
    const isParent = this.#subtests.some(({ indent }) => indent === point.indent);
    const path = this.#subtests
      .filter(({ indent }) => indent < point.indent)
      .map(({ name }) => name);
    const isExplained = isParent && document.failed.at(-1)?.path.includes(point.name);
    this.#subtests = this.#subtests.filter(({ indent }) => indent < point.indent);
    if (point.indent === 0) document.points++;
    if (point.result !== "excused" && point.indent === 0) document.ran++;
    if (point.result === "failed" && !isExplained && document.failed.length < MAX_DIAGNOSTICS)
      document.failed.push({ path, point, body: this.#below ?? [] });
  }

  #plan(count: number): void {
    const { planned, points } = this.#document;
    const isAtEnd = planned === null && points > 0;
    if (!isAtEnd) this.#close();
    this.#document.planned = count;
    if (!isAtEnd) return;
    // Points that no plan accounts for were not TAP, and this plan may open a document.
    if (points === count) this.#close();
    else this.#document = { ...newDocument(), planned: count };
  }

  #close(): void {
    const { planned, points, hidden, ran, failed } = this.#document;
    this.#document = newDocument();
    if (planned === null || points === 0) return;
    const isShort = points + hidden < planned;
    const reading = this.#reading;
    reading.problems.push(
      ...failed.slice(0, MAX_DIAGNOSTICS - reading.problems.length).map(failure),
    );
    reading.tests = addCounts(reading.tests, isShort ? null : ran + hidden);
    if (isShort) reading.isUnfinished = true;
  }
}

function newDocument(): Document {
  return { planned: null, points: 0, hidden: 0, ran: 0, failed: [] };
}

function failure({ path, point, body }: Document["failed"][number]): Problem {
  const [file = outermostFile(body), line] = firstMatch(body, PLACE);
  const cause = body.filter((one) => !/^\s*(?:at:? |---$|\.\.\.$)|node_modules\//.test(one));
  const rule = [...path, unescapeName(point.name)].join(" > ") || "a test with no name";
  return problemOf({ file, line, rule, message: testMessageOf(cause) || "Failed" });
}
