import { assertionsIn } from "./assertions.ts";
import { splitSource } from "./split-source.ts";
import { marksIn, occurrences, type Mark, type Outline, type TestCase } from "./test-case.ts";

/** A test ends at the `end` that is indented as its first line is. */
const TEST =
  /^([ \t]*)(?:def (test_\w+)|([xf]?)(?:it|specify|test)[ (]+(["'])(.*?)\4)(.*)((?:\n(?:\1[ \t].*|[ \t]*))*)$/gm;
const ASSERTION = /\b(?:assert\w*|refute\w*|must_\w+|wont_\w+|expect|is_expected|flunk)\b/g;
const MARKS: [Mark, RegExp][] = [
  ["skip", /^[ \t]*(?:skip|pending)\b(?!.*\b(?:if|unless)\b)/m],
  ["conditional skip", /^[ \t]*skip\b.*\b(?:if|unless)\b/m],
];

/** Minitest and RSpec. */
export function outlineRuby(text: string): Outline {
  const { code, comments } = splitSource(text, "ruby");
  const tests = [...text.matchAll(TEST)].map((match): TestCase => {
    const [whole, , method, prefix, , title = "", rest = "", lines = ""] = match;
    const end = match.index + whole.length;
    const span = [end - rest.length - lines.length, end] as const;
    const marks = marksIn(code.slice(...span), MARKS);
    if (prefix === "x" || /\bskip\b/.test(rest)) marks.push("skip");
    if (prefix === "f" || /\bfocus\b/.test(rest)) marks.push("only");
    const body = text.slice(...span);
    const assertions = assertionsIn(code.slice(...span), body, ASSERTION);
    return { name: method ?? title, suite: "", marks, body, assertions };
  });
  const focuses = occurrences(
    /^[ \t]*f(?:it|describe|context)\b|, *(?::focus\b|focus: true)/gm,
    code,
  );
  const assertions = assertionsIn(code, text, ASSERTION);
  return { tests, assertions, actsOnLoad: false, focuses, comments };
}
