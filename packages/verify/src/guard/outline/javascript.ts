import type { CallExpression, Node } from "@babel/types";
import { strengthOf } from "./assertions.ts";
import { bind, learnAliases, namesOf, type Aliases } from "./callee.ts";
import { findHelpers, flawWithin, mayReturn, wrappedBody, type Helpers } from "./control-flow.ts";
import {
  childrenOf,
  isFunction,
  keyOf,
  parseJavaScript,
  sourceOf,
  truthOf,
} from "./syntax-tree.ts";
import type { Assertion, Mark, Outline } from "./test-case.ts";

const MARKS = new Map<string, Mark>([
  ["skip", "skip"],
  ["fixme", "skip"],
  ["todo", "todo"],
  ["only", "only"],
  ["skipIf", "conditional skip"],
  ["runIf", "conditional skip"],
  ["fail", "expected failure"],
  ["fails", "expected failure"],
  ["failing", "expected failure"],
  ["expectFailure", "expected failure"],
]);
const HOOK = /^(?:before|after)(?:Each|All)?$/;
const NO_DECLARATION = /^(?:step|use|extend|configure|setTimeout|slow|info|mock|scoped)$/;
const ASSERTS =
  /^(?:context,)?(?:assert|expect[A-Z]|(?:(?:deep|not)*(?:strict)?equals?|ok|is|throws(?:Async)?|rejects)$)|^context,(?:true|false|truthy|falsy|not|like|regex|same|match|snapshot|pass|notOk)$/i;
const CONDITIONAL = /^(?:If|Switch|Try)Statement$|^(?:Logical|Conditional)Expression$/;

/** The file, a suite or a test. */
interface Scope {
  name: string;
  marks: Mark[];
  body: string;
  assertions: Assertion[];
}

interface Position {
  /** Outermost first. */
  scopes: Scope[];
  aliases: Aliases;
  isConditional: boolean;
  /** In a function that loading the file does not call. */
  isDeferred: boolean;
  /** Why an assertion here would catch nothing. */
  flaw: Assertion | null;
  statement: Node;
}

interface Walk {
  text: string;
  tests: Scope[][];
  focuses: number;
  actsOnLoad: boolean;
  /** The file's own functions, by name, each with its assertions once those are known. */
  helpers: Helpers;
}

export function outlineJavaScript(path: string, text: string): Outline | null {
  const tree = parseJavaScript(path, text);
  if (tree === null) return null;
  const file: Scope = { name: "", marks: [], body: "", assertions: [] };
  const walk: Walk = { text, tests: [], focuses: 0, actsOnLoad: false, helpers: new Map() };
  const top: Position = {
    scopes: [file],
    aliases: new Map(),
    isConditional: false,
    isDeferred: false,
    flaw: null,
    statement: tree.program,
  };
  try {
    findHelpers(tree.program, walk.helpers);
    visit(tree.program, top, walk);
  } catch (error) {
    // Generated code can nest deeper than the stack.
    if (error instanceof RangeError) return null;
    throw error;
  }
  return {
    tests: walk.tests.map((scopes) => ({
      ...(scopes.at(-1) ?? file),
      suite: JSON.stringify(scopes.slice(0, -1).map(({ name }) => name)),
      marks: scopes.flatMap(({ marks }) => marks),
    })),
    assertions: file.assertions,
    actsOnLoad: walk.actsOnLoad,
    focuses: walk.focuses,
    comments: (tree.comments ?? []).map(({ value }) => value).join("\n"),
  };
}

function visit(node: Node, at: Position, walk: Walk): void {
  learnAliases(node, at.aliases);
  if (node.type === "CallExpression") return visitCall(node, at, walk);
  if (node.type === "ExpressionStatement" && !at.isDeferred) {
    walk.actsOnLoad ||= delegates(node.expression, at);
  }
  if (node.type === "ThrowStatement") count(at, verdictAt(at));
  const inner = {
    ...at,
    isConditional: at.isConditional || CONDITIONAL.test(node.type),
    isDeferred: at.isDeferred || /Function|Method/.test(node.type),
    statement: node.type.endsWith("Statement") ? node : at.statement,
  };
  visitChildren(node, inner, walk);
}

function visitChildren(node: Node, at: Position, walk: Walk): void {
  let { flaw } = at;
  for (const child of childrenOf(node)) {
    const statement = node.type === "ArrowFunctionExpression" ? child : at.statement;
    visit(child, { ...at, statement, flaw: flaw ?? flawWithin(node, child) }, walk);
    if (/^(?:BlockStatement|Program)$/.test(node.type) && mayReturn(child))
      flaw ??= "after a return";
  }
}

function visitCall(call: CallExpression, at: Position, walk: Walk): void {
  const names = namesOf(call.callee, at.aliases);
  const [first] = call.arguments;
  const mark = MARKS.get(names.at(-1) ?? "");
  if (declares(call, names, at)) return visitDeclaration(call, names, at, walk);

  const helper =
    call.callee.type === "Identifier" ? assertionsOf(call.callee.name, at, walk) : null;
  if (helper) {
    // The file has counted them where they are written.
    const scopes = at.scopes.slice(1);
    for (const one of helper) count({ ...at, scopes }, at.flaw ?? one);
    walk.actsOnLoad ||= !at.isDeferred && helper.length > 0;
  } else if (isAssertion(call, names)) {
    const own = names.at(-1) === "fail" ? verdictAt(at) : null;
    count(at, own ?? at.flaw ?? strengthOf(sourceOf(at.statement, walk.text)));
    walk.actsOnLoad ||= !at.isDeferred;
  } else if (mark && /^(?:test|context(?!,fail)|test,info),\w+$/.test(names.join())) {
    const truth = first === undefined || isText(first) ? true : truthOf(first);
    at.scopes.at(-1)?.marks.push(...marked(mark, truth && at.isConditional ? null : truth));
  }
  const isHook = HOOK.test(names.at(-1) ?? "");
  for (const child of childrenOf(call)) {
    const inner = { ...at, flaw: at.flaw ?? flawWithin(call, child) };
    visit(child, isHook ? withTestContext(child, inner) : inner, walk);
  }
}

function count({ scopes }: Position, assertion: Assertion): void {
  for (const scope of scopes) scope.assertions.push(assertion);
}

/** A `throw` or a `fail()` is the verdict of the condition that it stands in. */
function verdictAt({ flaw }: Position): Assertion {
  return flaw === null || flaw === "conditional" ? "sound" : flaw;
}

/** Null if the file has no function of that name. */
function assertionsOf(name: string, at: Position, walk: Walk): Assertion[] | null {
  const helper = walk.helpers.get(name);
  if (helper === undefined) return null;
  if (helper.assertions === undefined) {
    // It is set first, so that a function which calls itself ends the search.
    helper.assertions = [];
    const scope = (): Scope => ({ name, marks: [], body: "", assertions: [] });
    const own = scope();
    const inside = { ...at, scopes: [scope(), own], flaw: null, isDeferred: true };
    visit(helper.node, withTestContext(helper.node, inside), { ...walk, tests: [] });
    helper.assertions = own.assertions.slice(0, 100);
  }
  return helper.assertions;
}

function declares(call: CallExpression, names: string[], at: Position): boolean {
  const [first, ...rest] = call.arguments;
  if (first === undefined || names.some((name) => HOOK.test(name) || NO_DECLARATION.test(name))) {
    return false;
  }
  const hasBody = rest.some(isFunction);
  const isMarked = names.some((name) => MARKS.has(name));
  // A marked call with a title and a function declares a test, whatever the project names its `test`.
  if (names[0] !== "test" && names[0] !== "describe") return isMarked && isText(first) && hasBody;
  if (hasBody || (isFunction(first) && (!isMarked || names[0] === "describe"))) return true;
  // Inside a test, `test.skip("why")` skips that test and declares no new one.
  return isText(first) && !(isMarked && at.isDeferred && rest.length === 0);
}

function visitDeclaration(call: CallExpression, names: string[], at: Position, walk: Walk): void {
  const [first, ...rest] = call.arguments;
  const body = call.arguments.find(isFunction) ?? wrappedBody(rest, walk.helpers);
  const isSuite = names.includes("describe");
  const marks = [...names.flatMap((name) => MARKS.get(name) ?? []), ...rest.flatMap(optionMarks)];
  // Mocha and Vitest take a test with no function for one that is still to be written.
  if (body === undefined && rest.length === 0) marks.push("todo");
  if (marks.includes("only")) walk.focuses++;
  const scope: Scope = {
    name: first && first !== body ? titleOf(first) : "",
    marks,
    body: body ? sourceOf(body, walk.text) : "",
    assertions: [],
  };
  const scopes = [...at.scopes, scope];
  if (!isSuite) walk.tests.push(scopes);
  if (body === undefined) return;
  const inner = { ...at, scopes, isConditional: false, isDeferred: !isSuite };
  // The callback of `each` gets a row of data, and not the test's context.
  const inside = isSuite || names.includes("each") ? inner : withTestContext(body, inner);
  visitChildren(body, inside, walk);
}

/** With `…` for what is only known when it runs. */
function titleOf(node: Node): string {
  if (node.type === "BinaryExpression") return titleOf(node.left) + titleOf(node.right);
  return isText(node) ? keyOf(node) : "…";
}

function withTestContext(callback: Node, at: Position): Position {
  const aliases = new Map(at.aliases);
  if ("params" in callback) for (const one of callback.params) bind(one, ["context"], aliases);
  return { ...at, aliases };
}

function optionMarks(options: Node): Mark[] {
  if (options.type !== "ObjectExpression") return [];
  return options.properties.flatMap((property) => {
    if (property.type !== "ObjectProperty") return [];
    const mark = MARKS.get(keyOf(property.key));
    return mark ? marked(mark, truthOf(property.value)) : [];
  });
}

function marked(mark: Mark, truth: boolean | null): Mark[] {
  if (truth === false) return [];
  return [truth === null && mark === "skip" ? "conditional skip" : mark];
}

/** A chain such as `expect(a).toBe(b)` counts once, at its innermost call. Each `.expect()` of a chain is one too. */
function isAssertion({ callee }: CallExpression, names: string[]): boolean {
  if (names.length > 1 && names.at(-1) === "expect") return true;
  let root: Node = callee;
  while (root.type === "MemberExpression") root = root.object;
  if (names.includes("should")) return names.lastIndexOf("should") >= names.length - 5;
  const isRequire = root.type === "CallExpression" && keyOf(root.callee) === "require";
  if (root.type === "CallExpression" && !isRequire) return false;
  if (names[0] === "expect") return /^(?:soft|poll|element)?$/.test(names[1] ?? "");
  return ASSERTS.test(names.join());
}

/** Whether a call may declare tests that are written elsewhere, as `conformance(store)` would. */
function delegates(expression: Node, { aliases }: Position): boolean {
  const call = expression.type === "AwaitExpression" ? expression.argument : expression;
  if (call.type !== "CallExpression") return false;
  const [root = ""] = namesOf(call.callee, aliases);
  return !/^(?:test|describe|console|process|require|vi|jest)$/.test(root) && !HOOK.test(root);
}

function isText(node: Node): boolean {
  return node.type === "StringLiteral" || node.type === "TemplateLiteral";
}
