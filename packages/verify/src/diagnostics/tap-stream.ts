import { MAX_DIAGNOSTICS, type Parser, type Problem, type Reading } from "./parser.ts";
import { addCounts } from "./test-count.ts";

/** An `ok` or `not ok` line, with the YAML below it. */
export interface TestPoint {
  indent: number;
  name: string;
  /** One that is marked `SKIP` or `TODO` is excused, whichever way it went. */
  result: "passed" | "failed" | "excused";
  /** The first lines of each value. */
  fields: Map<string, string[]>;
}

/** What one tool means by the lines of one TAP document. */
export interface TapDialect {
  comment(text: string, indent: number): void;
  /** Gives the problem that it shows, if any. */
  point(point: TestPoint): Problem | null;
  /** How many tests have run so far. */
  readonly tests: number;
}

const POINT = /^( *)(not )?ok \d+(?: -)?(?: (.*?))??(?: # (?:(SKIP|TODO)\b|time=).*)?$/;
const COMMENT = /^( *)# (.+)$/;
const MAX_FIELDS = 30;
const MAX_FIELD_LINES = 40;

/**
 * A document counts only once `summary` has ended it. Until then it may be another tool's, and if
 * it is cut short, the crash matters more than the failures before it.
 */
export function tapParser(summary: RegExp, newDialect: () => TapDialect): Parser {
  const problems: Problem[] = [];
  let tests: Reading["tests"];
  let open: TapDocument | null = null;
  return {
    add(line) {
      if (/^TAP version \d+$/.test(line)) open = new TapDocument(newDialect());
      if (open === null) return;
      open.add(line);
      if (!summary.test(line)) return;
      for (const problem of open.problems.slice(0, MAX_DIAGNOSTICS - problems.length))
        problems.push(problem);
      tests = addCounts(tests, open.dialect.tests);
      open = null;
    },
    finish: () => ({ problems, tests }),
  };
}

class TapDocument {
  readonly dialect: TapDialect;
  readonly problems: Problem[] = [];
  /** It is held back until it is known whether YAML follows. */
  #point: TestPoint | null = null;
  #yaml: YamlFields | null = null;

  constructor(dialect: TapDialect) {
    this.dialect = dialect;
  }

  add(line: string): void {
    if (this.#point !== null && line.startsWith(" ".repeat(this.#point.indent + 2))) {
      const bare = line.slice(this.#point.indent + 2);
      if (this.#yaml !== null) return bare === "..." ? this.#endPoint() : this.#yaml.add(bare);
      if (bare === "---") this.#yaml = new YamlFields(this.#point.fields);
    }
    const point = pointIn(line);
    const [, indent = "", comment] = COMMENT.exec(line) ?? [];
    if (point === null && comment === undefined) return;
    this.#endPoint();
    this.#point = point;
    if (comment !== undefined) this.dialect.comment(comment, indent.length);
  }

  #endPoint(): void {
    const problem = this.#point && this.dialect.point(this.#point);
    if (problem && this.problems.length < MAX_DIAGNOSTICS) this.problems.push(problem);
    this.#point = this.#yaml = null;
  }
}

function pointIn(line: string): TestPoint | null {
  const [, indent, not, name = "", excuse] = POINT.exec(line) ?? [];
  if (indent === undefined) return null;
  const result = excuse ? "excused" : not ? "failed" : "passed";
  return { indent: indent.length, name, result, fields: new Map() };
}

/** Only the outermost keys are told apart. What tape prints is not always valid YAML. */
class YamlFields {
  readonly #fields: TestPoint["fields"];
  #keyIndent: string | undefined;
  #value: string[] = [];

  constructor(fields: TestPoint["fields"]) {
    this.#fields = fields;
  }

  add(line: string): void {
    const [, indent, key, first = ""] = /^( *)(\w+):(?: +(.*))?$/.exec(line) ?? [];
    this.#keyIndent ??= indent;
    if (key !== undefined && indent === this.#keyIndent) {
      this.#value = /^(?:[|>][-+\d]*)?$/.test(first) ? [] : [first];
      if (this.#fields.size < MAX_FIELDS) this.#fields.set(key, this.#value);
    } else if (this.#value.length < MAX_FIELD_LINES) {
      this.#value.push(line.slice((this.#keyIndent ?? "").length + 2));
    }
  }
}
