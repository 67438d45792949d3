import { assertionsIn } from "./assertions.ts";
import { blockAfter, splitSource } from "./split-source.ts";
import { marksIn, type Mark, type Outline, type TestCase } from "./test-case.ts";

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
        body: text.slice(...block),
        assertions: assertionsIn(code.slice(...block), text.slice(...block), ASSERTION),
      });
    }
  }
  const assertions = assertionsIn(code, text, ASSERTION);
  return { tests, assertions, actsOnLoad: false, focuses: 0, comments };
}

/** The offsets of the module in which a source file keeps its own tests. */
function testModuleIn(text: string): [start: number, end: number] {
  const { code } = splitSource(text, "rust");
  const start = code.search(/#\[cfg\(test\)\]\s*mod \w+\s*\{/);
  return start < 0 ? [text.length, text.length] : [start, blockAfter(code, start)[1]];
}

export function inlineTests(text: string): string {
  return text.includes("#[cfg(test)]") ? text.slice(...testModuleIn(text)) : "";
}

export function withoutInlineTests(text: string): string {
  return text.replace(inlineTests(text), "");
}
