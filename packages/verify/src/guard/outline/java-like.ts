import { assertionsIn } from "./assertions.ts";
import { blockAfter, splitSource } from "./split-source.ts";
import { marksIn, type Mark, type Outline, type TestCase } from "./test-case.ts";

const METHOD =
  /((?:(?:@\w[\w.]*(?:\([^)]*\))?|#?\[\w[^\]\n]*\])\s*)*)(?:\b(?:public|protected|private|internal|static|final|async)\s+)*\b(?:void|Task|fun|function)\s+(\w+|`[^`]+`)\s*\(/g;
const IS_TEST = /[@[](?:\w+\.)*(?:\w*Test(?:Case|Method)?|Fact|Theory)\b/;
const ASSERTION = /\b(?:assert\w*|Assert\w*\.\w+|expect\w*|verify|fail|Should)\s*[(<{]/g;
const MARKS: [Mark, RegExp][] = [
  [
    "skip",
    /[@[](?:Disabled|Ignore)\b|\bSkip\s*=|\bmarkTest(?:Skipped|Incomplete)\(|\bAssert\.(?:Ignore|Inconclusive)\(/,
  ],
  ["conditional skip", /@(?:Dis|En)abled(?:If|On|For)|\bassume(?:True|False|That)\(/],
];

/** JUnit, TestNG, xUnit, NUnit, MSTest and PHPUnit. */
export function outlineJavaLike(text: string): Outline {
  const { code, comments } = splitSource(text, "java-like");
  const ofClass = marksIn(code.slice(0, code.search(/\bclass\b/) + 1), MARKS);
  const tests = [...code.matchAll(METHOD)].flatMap((match): TestCase[] => {
    const [head, annotations = "", name = ""] = match;
    if (!IS_TEST.test(annotations) && !name.startsWith("test")) return [];
    const block = blockAfter(code, match.index + head.length);
    const body = text.slice(...block);
    const marks = [...ofClass, ...marksIn(annotations + code.slice(...block), MARKS)];
    const assertions = assertionsIn(code.slice(...block), body, ASSERTION);
    return [{ name: name.replaceAll("`", ""), suite: "", marks, body, assertions }];
  });
  const assertions = assertionsIn(code, text, ASSERTION);
  return { tests, assertions, actsOnLoad: false, focuses: 0, comments };
}
