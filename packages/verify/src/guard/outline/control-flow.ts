import type { Node } from "@babel/types";
import { childrenOf, isFunction, keyOf, truthOf } from "./syntax-tree.ts";
import type { Assertion } from "./test-case.ts";

// What in a JavaScript test keeps an assertion from being reached, or its failure from being heard.

/** Why an assertion in this child of a node would catch nothing, as far as the node is the cause. */
export function flawWithin(node: Node, child: Node): Assertion | null {
  switch (node.type) {
    case "TryStatement":
      return child === node.block && node.handler && isQuiet(node.handler) ? "swallowed" : null;
    case "CallExpression": {
      const { callee, arguments: given } = node;
      const catches = callee.type === "MemberExpression" && keyOf(callee.property) === "catch";
      const isSilenced = catches && given.some((one) => isFunction(one) && isQuiet(one));
      return child === callee && isSilenced ? "swallowed" : null;
    }
    case "IfStatement":
    case "ConditionalExpression":
      if (child === node.test) return null;
      return truthOf(node.test) === (child !== node.consequent) ? "trivial" : "conditional";
    case "LogicalExpression":
      return child === node.right ? "conditional" : null;
    default:
      return null;
  }
}

/** Whether a statement may end its function, so that those after it never run. */
export function mayReturn(node: Node): boolean {
  if (node.type === "ReturnStatement") return true;
  return node.type.endsWith("Statement") && childrenOf(node).some(mayReturn);
}

/** A handler is quiet unless it throws, or calls something other than the console. */
function isQuiet(node: Node): boolean {
  if (node.type === "ThrowStatement") return false;
  if (node.type !== "CallExpression") return childrenOf(node).every(isQuiet);
  const { callee } = node;
  // `done()` with no error is a pass.
  if (callee.type === "Identifier") return node.arguments.length === 0;
  return callee.type === "MemberExpression" && keyOf(callee.object) === "console";
}

export type Helpers = Map<string, { node: Node; assertions?: Assertion[] }>;

export function findHelpers(node: Node, helpers: Helpers): void {
  if (node.type === "FunctionDeclaration" && node.id) helpers.set(node.id.name, { node });
  if (node.type === "VariableDeclarator" && node.init && isFunction(node.init))
    helpers.set(keyOf(node.id), { node: node.init });
  for (const child of childrenOf(node)) findHelpers(child, helpers);
}

/** The function of a test such as `test("a", withServer(() => {}))`, or `test("a", check)`. */
export function wrappedBody(nodes: readonly Node[], helpers: Helpers): Node | undefined {
  const bodies = nodes.map((node) => {
    if (node.type === "CallExpression") return wrappedBody(node.arguments, helpers);
    if (node.type === "Identifier") return helpers.get(node.name)?.node;
    return isFunction(node) ? node : undefined;
  });
  return bodies.find(Boolean);
}
