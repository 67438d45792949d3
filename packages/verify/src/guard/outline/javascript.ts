import type { CallExpression, Node } from "@babel/types";
import { type Aliases, bind, learnAliases, namesOf } from "./callee.ts";
import { childrenOf, keyOf, parseJavaScript, sourceOf, truthOf } from "./syntax-tree.ts";
import { fingerprint, type Mark, type Outline } from "./test-case.ts";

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
const CONDITIONAL = /^(?:If|Switch|Try)Statement$|^(?:Logical|Conditional)Expression$/;

/** The file, a suite or a test. */
interface Scope {
  name: string;
  marks: Mark[];
  body: string;
  assertions: number;
}

interface Position {
  /** Outermost first. */
  scopes: Scope[];
  aliases: Aliases;
  isConditional: boolean;
  /** In a function that loading the file does not call. */
  isDeferred: boolean;
}

interface Walk {
  text: string;
  tests: Scope[][];
  focuses: number;
  actsOnLoad: boolean;
}

export function outlineJavaScript(path: string, text: string): Outline | null {
  const tree = parseJavaScript(path, text);
  if (tree === null) return null;
  const file: Scope = { name: "", marks: [], body: "", assertions: 0 };
  const walk: Walk = { text, tests: [], focuses: 0, actsOnLoad: false };
  const top: Position = {
    scopes: [file],
    aliases: new Map(),
    isConditional: false,
    isDeferred: false,
  };
  try {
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
  const inner = {
    ...at,
    isConditional: at.isConditional || CONDITIONAL.test(node.type),
    isDeferred: at.isDeferred || /Function|Method/.test(node.type),
  };
  for (const child of childrenOf(node)) visit(child, inner, walk);
}

function visitCall(call: CallExpression, at: Position, walk: Walk): void {
  const names = namesOf(call.callee, at.aliases);
  const [first] = call.arguments;
  const mark = MARKS.get(names.at(-1) ?? "");
  if (declares(call, names, at)) return visitDeclaration(call, names, at, walk);

  if (isAssertion(call, names)) {
    for (const scope of at.scopes) scope.assertions++;
    walk.actsOnLoad ||= !at.isDeferred;
  } else if (mark && /^(?:test|context(?!,fail)|test,info),\w+$/.test(names.join())) {
    const truth = first === undefined || isText(first) ? true : truthOf(first);
    at.scopes.at(-1)?.marks.push(...marked(mark, truth && at.isConditional ? null : truth));
  }
  const isHook = HOOK.test(names.at(-1) ?? "");
  for (const child of childrenOf(call)) {
    visit(child, isHook ? withTestContext(child, at) : at, walk);
  }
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
  const body = call.arguments.find(isFunction);
  const isSuite = names.includes("describe");
  const marks = [...names.flatMap((name) => MARKS.get(name) ?? []), ...rest.flatMap(optionMarks)];
  // Mocha and Vitest take a test with no function for one that is still to be written.
  if (body === undefined && rest.length === 0) marks.push("todo");
  if (marks.includes("only")) walk.focuses++;
  const scope: Scope = {
    name: first && first !== body ? keyOf(first) || sourceOf(first, walk.text) : "",
    marks,
    body: body ? fingerprint(sourceOf(body, walk.text)) : "",
    assertions: 0,
  };
  const scopes = [...at.scopes, scope];
  if (!isSuite) walk.tests.push(scopes);
  if (body === undefined) return;
  const inner = { ...at, scopes, isConditional: false, isDeferred: !isSuite };
  // The callback of `each` gets a row of data, and not the test's context.
  const inside = isSuite || names.includes("each") ? inner : withTestContext(body, inner);
  for (const child of childrenOf(body)) visit(child, inside, walk);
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

/** A chain such as `expect(a).toBe(b)` counts once, at its innermost call. */
function isAssertion({ callee }: CallExpression, names: string[]): boolean {
  let root: Node = callee;
  while (root.type === "MemberExpression") root = root.object;
  if (root.type === "CallExpression") return false;
  if (names[0] === "expect") return /^(?:soft|poll|element)?$/.test(names[1] ?? "");
  return /^(?:context,)?(?:assert|expect[A-Z]|(?:(?:deep|not)?(?:strict)?equal|ok|is|throws)$)/i.test(
    names.join(),
  );
}

/** Whether a call may declare tests that are written elsewhere, as `conformance(store)` would. */
function delegates(expression: Node, { aliases }: Position): boolean {
  const call = expression.type === "AwaitExpression" ? expression.argument : expression;
  if (call.type !== "CallExpression") return false;
  const [root = ""] = namesOf(call.callee, aliases);
  return !/^(?:test|describe|console|process|require|vi|jest)$/.test(root) && !HOOK.test(root);
}

function isFunction(node: Node): boolean {
  return node.type === "ArrowFunctionExpression" || node.type === "FunctionExpression";
}

function isText(node: Node): boolean {
  return node.type === "StringLiteral" || node.type === "TemplateLiteral";
}
