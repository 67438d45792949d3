import { blockAfter, splitSource } from "./split-source.ts";
import {
  fingerprint,
  type Mark,
  marksIn,
  occurrences,
  type Outline,
  type TestCase,
} from "./test-case.ts";

const ITEM = /((?:#\[[^\]]*\]\s*)+)(?:pub(?:\(\w+\))?\s+)?(?:async\s+)?(fn|mod)\s+(\w+)(;?)/g;
const TEST_ATTRIBUTE = /#\[(?:\w+::)*(?:test|rstest|test_case|wasm_bindgen_test)\b/;
const ASSERTION = /\b(?:debug_|prop_)?assert\w*!/g;
const MARKS: [Mark, RegExp][] = [
  ["skip", /#\[(?:ignore\b|cfg\((?:any\(\)|false)\))/],
  ["conditional skip", /#\[(?:cfg_attr\([^\]]*\bignore\b|cfg\((?!test\)))/],
  ["expected failure", /#\[should_panic\b/],
];

export function outlineRust(text: string): Outline {
  const { code, comments } = splitSource(text, "rust");
  const tests: TestCase[] = [];
  let modules: { name: string; end: number; marks: Mark[] }[] = [];
  for (const match of code.matchAll(ITEM)) {
    const [whole, attributes = "", keyword, name = "", semicolon] = match;
    if (semicolon || (keyword === "fn" && !TEST_ATTRIBUTE.test(attributes))) continue;
    const block = blockAfter(code, match.index + whole.length);
    const marks = marksIn(attributes, MARKS);
    modules = modules.filter(({ end }) => end > match.index);
    if (keyword === "mod") modules.push({ name, end: block[1], marks });
    else {
      tests.push({
        name,
        suite: modules.map((module) => module.name).join("::"),
        marks: [...modules.flatMap((module) => module.marks), ...marks],
        body: fingerprint(text.slice(...block)),
        assertions: occurrences(ASSERTION, code.slice(...block)),
      });
    }
  }
  const assertions = occurrences(ASSERTION, code);
  return { tests, assertions, actsOnLoad: false, focuses: 0, comments };
}
