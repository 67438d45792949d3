import { parse, type ParserPlugin } from "@babel/parser";

type Node = Record<string, unknown>;

export function isScript(file: string): boolean {
  return /\.(?:[cm]?[jt]s|[jt]sx)$/.test(file);
}

/** What a file imports or requires by a fixed name, types included. Throws if it cannot be parsed. */
export function specifiersIn(file: string, text: string): string[] {
  const { program } = parse(text, {
    sourceType: "unambiguous",
    errorRecovery: true,
    attachComment: false,
    createImportExpressions: true,
    plugins: [...dialectOf(file), "decorators-legacy", "decoratorAutoAccessors"],
  });
  const specifiers = new Set<string>();
  const queue: unknown[] = [program];
  for (const node of queue) {
    if (!isNode(node)) continue;
    const specifier = textOf(sourceOf(node));
    if (specifier !== null) specifiers.add(specifier);
    for (const [key, child] of Object.entries(node)) {
      if (key !== "loc" && isNode(child)) queue.push(child);
    }
  }
  return [...specifiers];
}

function dialectOf(file: string): ParserPlugin[] {
  if (file.endsWith(".tsx")) return ["typescript", "jsx"];
  return file.endsWith("ts") ? ["typescript"] : ["jsx", "flow"];
}

function sourceOf(node: Node): unknown {
  switch (node.type) {
    case "ImportDeclaration":
    case "ImportExpression":
    case "ExportAllDeclaration":
    case "ExportNamedDeclaration":
      return node.source;
    case "TSExternalModuleReference":
      return node.expression;
    case "TSImportType":
      return node.argument;
    case "CallExpression":
      return isNode(node.callee) && node.callee.name === "require" ? only(node.arguments) : null;
    default:
      return null;
  }
}

function textOf(node: unknown): string | null {
  if (!isNode(node)) return null;
  if (node.type === "TemplateLiteral") return textOf(only(node.quasis));
  const text = isNode(node.value) ? node.value.cooked : node.value;
  return typeof text === "string" ? text : null;
}

function only(list: unknown): unknown {
  return Array.isArray(list) && list.length === 1 ? list[0] : null;
}

function isNode(value: unknown): value is Node {
  return typeof value === "object" && value !== null;
}
