import { assertionsIn } from "./assertions.ts";
import { blockAfter, splitSource } from "./split-source.ts";
import { marksIn, occurrences, type Mark, type Outline, type TestCase } from "./test-case.ts";

const TEST = /^[ \t]*(?:@test\b|(?:function[ \t]+)?(test\w+|setup(?:_file)?)[ \t]*\(\))/gm;
const ASSERTION =
  /(?:^|[;&{|])[ \t]*(?:(?:if|elif|!) +)*(?:assert\w*|refute\w*|test|\[\[?|diff|cmp|grep) /gm;
const MARKS: [Mark, RegExp][] = [
  ["skip", /(?:^|[;{])[ \t]*(?:skip|startSkipping)(?![\w=])/m],
  ["conditional skip", /(?:&&|\|\||\bthen)\s*skip(?![\w=])/],
];

/** Bats, shUnit2, and plain scripts. */
export function outlineShell(text: string): Outline {
  const { code, comments } = splitSource(text, "shell");
  const blocks = [...code.matchAll(TEST)].map(({ 0: head, 1: name, index }): TestCase => {
    const block = blockAfter(code, index);
    const body = code.slice(...block);
    const title = text.slice(index + head.length, block[0]).trim();
    return {
      name: name ?? title.replace(/^["']|["']$/g, ""),
      suite: "",
      marks: marksIn(body, MARKS),
      body: text.slice(...block),
      assertions: assertionsIn(body, text.slice(...block), ASSERTION),
    };
  });
  const isSetup = ({ name }: TestCase): boolean => /^setup(?:_file)?$/.test(name);
  const ofFile = blocks.filter(isSetup).flatMap(({ marks }) => marks);
  const tests = blocks
    .filter((block) => !isSetup(block))
    .map((test) => ({ ...test, marks: [...ofFile, ...test.marks] }));
  // Nothing after an unindented `exit 0` is ever run.
  const reached = code.split(/^exit(?: 0)?[ \t]*$/m)[0] ?? "";
  return {
    tests,
    assertions: assertionsIn(reached, text, ASSERTION),
    actsOnLoad: /^[ \t]*(?!(?:set|echo|true)\b)[\w.[/$]/m.test(reached),
    focuses: occurrences(/\bbats:focus\b/g, comments),
    comments,
  };
}
