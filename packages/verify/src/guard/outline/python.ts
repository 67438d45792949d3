import { assertionsIn } from "./assertions.ts";
import { splitSource } from "./split-source.ts";
import { marksIn, type Mark, type Outline, type TestCase } from "./test-case.ts";

const ASSERTION = /\bassert\w*|\bpytest\.(?:raises|warns|fail)\b|\braise AssertionError\b/g;
const DECORATORS: [Mark, RegExp][] = [
  ["skip", /(?:^@(?:\w+\.)*|^pytestmark\b.*\.)(?:skip\b|skip[iI]f\(\s*True\b)/s],
  ["conditional skip", /(?:^@(?:\w+\.)*|^pytestmark\b.*\.)skip(?:if|If|Unless)\b/s],
  ["expected failure", /(?:^@(?:\w+\.)*|^pytestmark\b.*\.)(?:xfail|expectedFailure)\b/s],
];
const SKIPS =
  /\bpytest\.(?:skip|xfail|importorskip)\(|^skip\(|\.skipTest\(|\braise (?:\w+\.)*SkipTest\b|^__test__\s*=\s*False/;

/** A module, a class, a function, or a compound statement. */
interface Block {
  kind: string;
  name: string;
  indent: number;
  marks: Mark[];
  /** Its offsets. */
  span: [start: number, end: number];
}

export function outlinePython(text: string): Outline {
  const { code, comments } = splitSource(text, "python");
  const module: Block = { kind: "class", name: "", indent: -1, marks: [], span: [0, 0] };
  const found: { test: Block; around: Block[] }[] = [];
  let open = [module];
  let decorators: Mark[] = [];

  for (const span of statements(code)) {
    const line = code.slice(...span).trim();
    const indent = code.slice(...span).search(/\S/);
    open = open.filter((block) => block.indent < indent);
    const test = open.find((block) => block.kind === "def");
    if (test !== undefined) test.span[1] = span[1];
    if (line.startsWith("@")) {
      decorators.push(...marksIn(line, DECORATORS));
      continue;
    }
    const isSetUp = test !== undefined && /^set_?up/i.test(test.name);
    const owner = (isSetUp ? undefined : test) ?? open.findLast(({ kind }) => kind === "class");
    owner?.marks.push(...marksOf(line, open.at(-1)?.kind === ""));

    const [, kind = "", name = ""] = /^(?:async\s+)?(def|class)\s+(\w+)/.exec(line) ?? [];
    const block: Block = { kind, name, indent, marks: decorators, span };
    decorators = [];
    if (kind === "def" && name.startsWith("test") && !test)
      found.push({ test: block, around: open });
    open = [...open, block];
  }

  const tests = found.map(({ test, around }): TestCase => ({
    name: test.name,
    suite: around.map(({ name }) => name).join("."),
    marks: [...around, test].flatMap(({ marks }) => marks),
    body: text.slice(...test.span).replace(/^.*?\(/s, "("),
    assertions: assertionsIn(code.slice(...test.span), text.slice(...test.span), ASSERTION),
  }));
  const assertions = assertionsIn(code, text, ASSERTION);
  return { tests, assertions, actsOnLoad: /^assert\b/m.test(code), focuses: 0, comments };
}

function marksOf(line: string, isNested: boolean): Mark[] {
  if (!SKIPS.test(line)) return marksIn(line, DECORATORS);
  return [isNested || /^if\b|importorskip/.test(line) ? "conditional skip" : "skip"];
}

/** The offsets of each logical line, which goes on for as long as a bracket is open. */
function* statements(code: string): Generator<[start: number, end: number]> {
  let start = 0;
  let depth = 0;
  for (const { 0: sign, index } of `${code}\n`.matchAll(/[()[\]{}\n]/g)) {
    if (sign !== "\n") depth += "([{".includes(sign) ? 1 : -1;
    else if (depth <= 0) {
      if (code.slice(start, index).trim() !== "") yield [start, index];
      start = index + 1;
    }
  }
}
