import { InputError } from "./input-error.mjs";

const quoted = /^(?:'(?:[^']|'')*'|"(?:[^"\\]|\\.)*")/;
const listItem = /^ *-(?: +|$)/;
const nothing = /^\s*(?:#.*)?$/;
const escapes = { n: "\n", t: "\t", '"': '"', "\\": "\\" };

/** Reads the subset of YAML that pipelines use, as Maps, arrays and strings. */
export function parseYaml(text) {
  return new Parser(text).document();
}

class Parser {
  #lines;
  #at = 0;

  constructor(text) {
    this.#lines = text.split(/\r?\n/);
  }

  document() {
    if (this.#nextIndent() === 0 && this.#line.trimEnd() === "---") this.#at++;
    const root = this.#mapping(Math.max(0, this.#nextIndent()));
    if (this.#nextIndent() >= 0) this.#fail("bad indentation");
    return root;
  }

  get #line() {
    return this.#lines[this.#at];
  }

  /** Moves past blank lines and comments, and gives the next line's indentation: -1 at the end. */
  #nextIndent() {
    while (this.#line !== undefined && nothing.test(this.#line)) this.#at++;
    if (this.#line === undefined) return -1;
    if (/^ *\t/.test(this.#line)) this.#fail("a tab in the indentation");
    return this.#line.search(/\S/);
  }

  #mapping(indent) {
    const map = new Map();
    while (this.#nextIndent() === indent) {
      const [, key, rest = ""] = /^ *([\w.-]+):(?: +(.*))?$/.exec(this.#line) ?? [];
      if (!key) this.#fail("expected a key and a colon");
      if (map.has(key)) this.#fail(`the key ${key} repeats`);
      map.set(key, this.#value(rest, indent));
    }
    return map;
  }

  #value(text, indent) {
    const literal = /^\|(-?)(?:\s+#.*|\s*)$/.exec(text);
    if (literal) return this.#literal(indent) + (literal[1] ? "" : "\n");
    if (!nothing.test(text)) return this.#inline(text);
    this.#at++;
    const inner = this.#nextIndent();
    if (inner >= indent && listItem.test(this.#line)) return this.#list(inner);
    return inner > indent ? this.#mapping(inner) : "";
  }

  #list(indent) {
    const items = [];
    while (this.#nextIndent() === indent && listItem.test(this.#line)) {
      items.push(this.#inline(this.#line.replace(listItem, "")));
    }
    return items;
  }

  #literal(outer) {
    const lines = [];
    let indent;
    for (this.#at++; this.#line !== undefined; this.#at++) {
      const depth = this.#line.search(/[^ ]/);
      if (depth >= 0) {
        if (depth < (indent ?? outer + 1)) break;
        indent ??= depth;
      }
      lines.push(indent ? this.#line.slice(indent) : "");
    }
    return lines.join("\n").replace(/\n+$/, "");
  }

  #inline(text) {
    const [value, rest] = text.startsWith("[")
      ? this.#flowList(text)
      : this.#scalar(text, /(?:^|\s)#|$/);
    if (!nothing.test(rest)) this.#fail(`unexpected ${rest.trim()}`);
    this.#at++;
    return value;
  }

  #flowList(text) {
    const items = [];
    let rest = text.slice(1).trimStart();
    while (!rest.startsWith("]")) {
      const [item, after] = this.#scalar(rest, /[,\]]|\s#|$/);
      if (!/^\s*[,\]]/.test(after)) this.#fail("an unclosed list");
      items.push(item);
      rest = after.replace(/^\s*,?\s*/, "");
    }
    return [items, rest.slice(1)];
  }

  /** The scalar that starts the text, and what follows it. A plain one stops at `end`. */
  #scalar(text, end) {
    if (!/^['"]/.test(text)) {
      const length = text.search(end);
      return [text.slice(0, length).trimEnd(), text.slice(length)];
    }
    const [source] = quoted.exec(text) ?? this.#fail("an unclosed quote");
    const body = source.slice(1, -1);
    const value = source.startsWith("'")
      ? body.replaceAll("''", "'")
      : body.replace(/\\(.)/g, (all, letter) => escapes[letter] ?? this.#fail(`unknown ${all}`));
    return [value, text.slice(source.length)];
  }

  #fail(message) {
    throw new InputError(`line ${this.#at + 1}: ${message}`);
  }
}
