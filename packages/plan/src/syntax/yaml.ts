import { Composer, type CST, type ErrorCode, isScalar, Lexer, Parser } from "yaml";
import { PlanError } from "../error.ts";
import { MAX_DEPTH, MAX_TASKS } from "../limits.ts";
import { locate } from "./source.ts";
import { tooDeep, tooManyTasks } from "./too-large.ts";
import type { Tree } from "./tree.ts";
import { yamlEditor } from "./yaml-edit.ts";
import { YamlNodes } from "./yaml-nodes.ts";

/** The parser keeps some hundred bytes for each, so 20 MB of short values would exhaust the heap. */
const MAX_TOKENS = 3_000_000;
/** The library's own messages may quote the file, which may be no plan. */
const FAULTS: Partial<Record<ErrorCode, string>> = {
  BAD_ALIAS: "an alias or an anchor is malformed",
  BAD_DIRECTIVE: "a line that starts with % is no directive",
  BAD_DQ_ESCAPE: "a string has an unknown escape",
  BAD_INDENT: "the indentation is wrong, or a bracket is never closed",
  BAD_SCALAR_START: "a value starts with a reserved character",
  BLOCK_AS_IMPLICIT_KEY: "a map or a list starts on the line of another key",
  BLOCK_IN_FLOW: "an indented map or list stands inside brackets",
  KEY_OVER_1024_CHARS: "a key is too long",
  MISSING_CHAR: "a quote, a bracket, a comma, a colon or a space is missing",
  MULTILINE_IMPLICIT_KEY: "a key runs over several lines",
  TAB_AS_INDENT: "tabs cannot indent",
  TAG_RESOLVE_FAILED: "a tag is unknown",
};
const QUOTE_IT = 'Check the indentation, and put quotes around text that holds ": ".';
const CURES: Partial<Record<ErrorCode, string>> = {
  TAB_AS_INDENT: "Indent with spaces.",
  BLOCK_AS_IMPLICIT_KEY: QUOTE_IT,
  MULTILINE_IMPLICIT_KEY: QUOTE_IT,
  BAD_SCALAR_START: "Put quotes around the value.",
};

/** Null if the text holds no value. */
export function parseYaml(text: string): Tree | null {
  const composer = new Composer({
    schema: "core",
    resolveKnownTags: false,
    keepSourceTokens: true,
    // The library's check is quadratic. `Fields` finds the repeated keys that matter.
    uniqueKeys: false,
  });
  const documents = [...composer.compose(tokensOf(text), true, text.length)];
  const [error] = documents.flatMap(({ errors }) => errors);
  if (error !== undefined)
    throw broken(text, error.pos[0], FAULTS[error.code] ?? "unexpected text", CURES[error.code]);

  const [contents, second] = documents.flatMap(({ contents }) =>
    contents === null || (isScalar(contents) && contents.value === null) ? [] : [contents],
  );
  if (contents === undefined) return null;
  if (second !== undefined) {
    throw new PlanError(
      `The plan holds a second YAML document at ${locate(text, second.range[0])}.`,
      'Put all tasks in one list, with no "---" line between them.',
    );
  }
  const nodes = new YamlNodes(text);
  const root = nodes.convert(contents);
  const shared = nodes.sharedIn(root);
  return {
    syntax: "yaml",
    root,
    isShared: (node) => shared.has(node),
    ...yamlEditor(text, nodes.layouts),
  };
}

/** Feeds the parser by hand, so that a file over a limit is refused before it has been parsed. */
function* tokensOf(text: string): Generator<CST.Token> {
  const parser = new Parser();
  let count = 0;
  // The library does not take a lone CR for a line end.
  for (const lexeme of new Lexer().lex(text.replace(/\r(?!\n)/g, "\n"))) {
    for (const token of parser.next(lexeme)) {
      // A fault further up may be the cause, so the document so far is still checked.
      yield token;
      if (token.type === "error") return yield* parser.end();
    }
    const top = parser.stack.at(-1);
    // The stack also holds the document and a scalar; a list, the start of its next item.
    if (parser.stack.length > MAX_DEPTH + 2) throw tooDeep(text, parser.offset);
    if (top && "items" in top && top.items.length > MAX_TASKS + 1) throw tooManyTasks();
    if (++count > MAX_TOKENS) {
      throw new PlanError(
        "The plan has too many values to be read as YAML.",
        "Split it into smaller plans, or save it as JSON.",
      );
    }
  }
  yield* parser.end();
}

function broken(text: string, offset: number, fault: string, cure?: string): PlanError {
  // A no-break space comes with text pasted from the web and cannot be seen, so the cure names it.
  const hasHardSpace = /^(?:[^\r\n]*[:-]| *)\u00a0/.test(text.slice(offset, offset + 200));
  return new PlanError(
    `The plan is not valid YAML at ${locate(text, offset)}: ${fault}.`,
    hasHardSpace
      ? "Replace the no-break space on that line with a plain one."
      : (cure ?? "Mend the file at that place."),
  );
}
