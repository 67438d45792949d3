/** An `ok` or `not ok` line, with the YAML below it. */
export interface TestPoint {
  indent: number;
  isNumbered: boolean;
  name: string;
  /** One that is marked `SKIP` or `TODO` is excused, whether it passed or failed. */
  result: "passed" | "failed" | "excused";
  /** The first lines of each value. */
  fields: Map<string, string[]>;
}

export interface TapListener {
  point(point: TestPoint): void;
  comment?(text: string, indent: number): void;
  /** A line such as `1..5`, which says how many points its level has. */
  plan?(count: number, indent: number): void;
}

const POINT = /^( *)(not )?ok( \d+)?(?: -)?(?: (.*?))??(?: # *(?:(skip\S*|todo\b)|time=).*)?$/i;
const COMMENT_OR_PLAN = /^( *)(?:# (.+)|1\.\.(\d+)(?:\s+#.*)?)$/;
const MAX_FIELDS = 30;
const MAX_FIELD_LINES = 60;

/** Reads TAP a line at a time, in bounded memory. It passes over lines that are not TAP. */
export class TapReader {
  readonly #listener: TapListener;
  /** It is held back until it is known whether YAML follows. */
  #point: TestPoint | null = null;
  #yaml: YamlFields | null = null;

  constructor(listener: TapListener) {
    this.#listener = listener;
  }

  add(line: string): void {
    if (this.#point !== null && line.startsWith(" ".repeat(this.#point.indent + 2))) {
      const bare = line.slice(this.#point.indent + 2);
      if (this.#yaml !== null) return bare === "..." ? this.finish() : this.#yaml.add(bare);
      if (bare === "---") this.#yaml = new YamlFields(this.#point.fields);
    }
    const point = pointIn(line);
    const [, indent, comment, count] = COMMENT_OR_PLAN.exec(line) ?? [];
    if (point === null && indent === undefined) return;
    this.finish();
    this.#point = point;
    if (indent === undefined) return;
    if (comment === undefined) this.#listener.plan?.(Number(count), indent.length);
    else this.#listener.comment?.(comment, indent.length);
  }

  /** Hands over the point that is held back. */
  finish(): void {
    if (this.#point !== null) this.#listener.point(this.#point);
    this.#point = this.#yaml = null;
  }
}

export function unescapeName(name: string): string {
  return name.replace(/\\([#\\])/g, "$1");
}

function pointIn(line: string): TestPoint | null {
  const [, indent, not, number, name = "", excuse] = POINT.exec(line) ?? [];
  // The pattern ignores case only for the sake of `SKIP` and `TODO`.
  if (indent === undefined || !/^ *(?:not )?ok/.test(line)) return null;
  const result = excuse ? "excused" : not ? "failed" : "passed";
  return { indent: indent.length, isNumbered: Boolean(number), name, result, fields: new Map() };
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
