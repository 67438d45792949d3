import { assertionsIn } from "./assertions.ts";
import { blockAfter, splitSource } from "./split-source.ts";
import { occurrences, type Mark, type Outline, type TestCase } from "./test-case.ts";

const TEST = /^func\s+(?:\([^)]*\)\s*)?((?:Test|Fuzz|Example)\w*)\s*\((\w*)/gm;
const ASSERTION = /\b(?:[tfb]\.(?:Error|Fatal|Fail)\w*|(?:assert|require)\.\w+)\(/g;

export function outlineGo(text: string): Outline {
  const { code, comments } = splitSource(text, "go");
  const constraint = /^\/\/ ?(?:go:build|\+build) (.*)/m.exec(comments)?.[1]?.trim();
  const ofFile: Mark[] =
    constraint === undefined ? [] : [constraint === "ignore" ? "skip" : "conditional skip"];
  const tests = [...code.matchAll(TEST)]
    .filter(([, name]) => name !== "TestMain")
    .map(({ 1: name = "", 2: handle, index }): TestCase => {
      const block = blockAfter(code, index);
      const body = code.slice(...block);
      return {
        name,
        suite: "",
        marks: [...ofFile, ...skipsIn(body, handle || "T\\(\\)")],
        body: text.slice(...block),
        assertions: assertionsIn(body, text.slice(...block), ASSERTION),
      };
    });
  const assertions = assertionsIn(code, text, ASSERTION);
  return { tests, assertions, actsOnLoad: false, focuses: 0, comments };
}

function skipsIn(body: string, handle: string): Mark[] {
  return [...body.matchAll(new RegExp(`\\b${handle}\\.Skip(?:f|Now)?\\(`, "g"))].map(
    ({ index }) => {
      const earlier = body.slice(0, index);
      const depth = occurrences(/\{/g, earlier) - occurrences(/\}/g, earlier);
      return depth > 1 ? "conditional skip" : "skip";
    },
  );
}
