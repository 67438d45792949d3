import type { Assertion } from "./test-case.ts";

const VOCABULARY =
  /\b(?:self|this|t|assert\w*|Assert\w*|refute\w*|expect|await|return|true|false|True|False|None|null|undefined|nil|not|is|eq|to|be|ok|\w*[eE]qual\w*)\b|\.\w+/g;
const ALWAYS_TRUE = /(?:\|\||\bor) ?(?:true|True|1)\b|\b(?:true|True) ?(?:\|\||or\b)/;
const WITH_ITSELF =
  /^[^(]*\((.+?), ?\1[,)]|\bexpect\((.+)\)(?:\.\w+)+\(\2\)|^(?:assert |[^(]*\()(.+?) ?===? ?\3(?:[,)]|$)/;
/** These hold for almost any value. */
const VAGUE =
  /\b(?:toBeDefined|toBeTruthy|not\.toBe(?:Null|Undefined)|to\.exist|to\.be\.(?:ok|an?)|typeof|isinstance|is not None|\w*(?:NotNull|NotNone|NotNil)|refute_nil|t\.pass)\b|\(expect\.any\w*\(\w*\)\)|!==? ?(?:null|undefined|None)\b|\bnot\w*Equal\(.*, ?(?:null|undefined)\)/;
const NO_MATCHER = /^(?:await )?expect\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\);?$/;
/** Truth alone is less to ask of a value than what it is, unless the value is a comparison. */
const ONLY_TRUTH =
  /^(?:assert(?:\.ok)?[( ](?:not |!)?|(?=.*[( ](?:true|false|True|False)\);?$))(?!.*(?:[=<>!]|\b(?:in|is|not|instanceof)\b))/;

/** What an assertion's own text says of it. */
export function strengthOf(statement: string): Assertion {
  const text = statement.replace(/\s+/g, " ").trim().slice(0, 500);
  const code = text.replace(/"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'/g, '""');
  const isConstant = !/[a-z_$]/i.test(code.replace(VOCABULARY, "").replace(/\b\d\w*/g, ""));
  const isEmpty = [ALWAYS_TRUE, VAGUE, NO_MATCHER].some((one) => one.test(code));
  if (isConstant || isEmpty || WITH_ITSELF.test(text)) return "trivial";
  return ONLY_TRUTH.test(code) ? "only truth" : "sound";
}

const FUNCTION = /\b(?:def|func|fn|fun|function|void|lambda)\b|\|[^|]*\| ?\{|(?:->|=>) ?\{/;
const RETURNS = /(?:^|[:;{] ?)(?:return|next)\b/;
const TRIES = /^(?:try\b|begin\b|with .*\bsuppress\()/;
const HANDLER = /\b(?:except|catch|rescue)\b[^]*/;
const PASSES_ON = /\b(?:raise|throw|\w*[fF]ail\w*|[aA]ssert(?!ion)\w*)\b/;
/** These are the verdict itself, so they rightly stand in a condition. */
const FAILS = /\b(?:raise|throw|\w*[fF]ail\w*|t\.(?:Error|Fatal)\w*|panic)\b/;

/**
 * For the languages that are not parsed: it goes by lines and their indentation. `code` is `text`
 * with its strings and comments blanked out.
 */
export function assertionsIn(code: string, text: string, pattern: RegExp): Assertion[] {
  const found: Assertion[] = [];
  const handler = HANDLER.exec(code)?.[0];
  const swallows = handler === undefined ? /suppress\(/.test(code) : !PASSES_ON.test(handler);
  let open = [{ indent: -1, line: "def", hasReturned: false }];
  for (const { 0: whole, index } of code.matchAll(/^.*\S.*$/gm)) {
    const [line, indent] = [whole.trim(), whole.search(/\S/)];
    open = [...open.filter((one) => one.indent < indent), { indent, line, hasReturned: false }];
    const isWithin = (header: RegExp): boolean => open.some((one) => header.test(one.line));
    const assertions = line.match(pattern) ?? [];
    for (const _ of assertions) {
      const written = text.slice(index, index + whole.length);
      if (open.some(({ hasReturned }) => hasReturned)) found.push("after a return");
      else if (swallows && isWithin(TRIES)) found.push("swallowed");
      else if (isWithin(/^if \(?(?:false|False|0)\b/)) found.push("conditional");
      else if (FAILS.test(line)) found.push("sound");
      else if (isWithin(/^(?:if|unless)\b(?! __name__| (?:test|\[))/)) found.push("conditional");
      // Its arguments may go on in the next lines.
      else found.push(/[([{,\\]$/.test(line) ? "sound" : strengthOf(written));
    }
    const within = open.findLast((one) => FUNCTION.test(one.line));
    if (within && assertions.length === 0 && RETURNS.test(line)) within.hasReturned = true;
  }
  return found;
}
