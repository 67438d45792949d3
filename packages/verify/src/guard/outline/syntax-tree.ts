import { parse, type ParserPlugin } from "@babel/parser";
import type { File, Node } from "@babel/types";

export function parseJavaScript(path: string, text: string): File | null {
  // In a .ts file, `<T>value` is a cast and not an element.
  const dialect: ParserPlugin[] = /\.[cm]?ts$/.test(path) ? ["typescript"] : ["typescript", "jsx"];
  for (const plugins of [dialect, ["flow", "jsx"] satisfies ParserPlugin[]]) {
    try {
      return parse(text, {
        sourceType: "unambiguous",
        errorRecovery: true,
        attachComment: false,
        allowAwaitOutsideFunction: true,
        allowReturnOutsideFunction: true,
        plugins: [...plugins, "decorators-legacy", "decoratorAutoAccessors"],
      });
    } catch {
      // Perhaps it is the next dialect.
    }
  }
  return null;
}

export function childrenOf(node: Node): Node[] {
  const values: unknown[] = Object.values(node);
  return values.flat().filter(isNode);
}

export function sourceOf(node: Node, text: string): string {
  return text.slice(node.start ?? 0, node.end ?? 0);
}

/** A property's name, whether it is written `a.name`, `a["name"]` or `{ name: … }`. */
export function keyOf(node: Node): string {
  if (node.type === "Identifier") return node.name;
  if (node.type === "TemplateLiteral") return node.quasis.map(({ value }) => value.raw).join("…");
  return node.type === "StringLiteral" ? node.value : "";
}

/** Null if only running it would tell. */
export function truthOf(node: Node | undefined): boolean | null {
  switch (node?.type) {
    case "BooleanLiteral":
    case "NumericLiteral":
    case "StringLiteral":
      return Boolean(node.value);
    case "NullLiteral":
      return false;
    case "Identifier":
      return node.name === "undefined" ? false : null;
    default:
      return null;
  }
}

export function isFunction(node: Node): boolean {
  return node.type === "ArrowFunctionExpression" || node.type === "FunctionExpression";
}

function isNode(value: unknown): value is Node {
  return typeof value === "object" && value !== null && "type" in value;
}
