import type { Node } from "@babel/types";
import { keyOf, truthOf } from "./syntax-tree.ts";

/** What a local name stands for: after `const maybe = test.skip`, `maybe` is `["test", "skip"]`. */
export type Aliases = Map<string, string[]>;

const SHORTHANDS: Aliases = new Map([
  ...["it", "test", "specify"].map((name): [string, string[]] => [name, ["test"]]),
  ...["describe", "suite", "context"].map((name): [string, string[]] => [name, ["describe"]]),
  ...["xit", "xtest", "xspecify"].map((name): [string, string[]] => [name, ["test", "skip"]]),
  ...["xdescribe", "xcontext"].map((name): [string, string[]] => [name, ["describe", "skip"]]),
  ["fit", ["test", "only"]],
  ["fdescribe", ["describe", "only"]],
  ["pending", ["context", "skip"]],
]);
const RUNNERS =
  /^(?:node:test|bun:test|vitest|mocha|ava|tap|tape|@jest\/globals|@playwright\/test)$/;
const ASSERT = /^(?:node:)?assert(?:\/strict)?$/;

/** The names along a callee, in one spelling: `xit.each(rows)` is `["test", "skip", "each"]`. */
export function namesOf(node: Node, aliases: Aliases): string[] {
  switch (node.type) {
    case "Identifier":
      return aliases.get(node.name) ?? SHORTHANDS.get(node.name) ?? [node.name];
    case "ThisExpression":
      return ["context"];
    case "MemberExpression":
    case "OptionalMemberExpression": {
      const names = namesOf(node.object, aliases);
      const key = keyOf(node.property);
      const isDeclarer = ["test", "context", "Deno"].includes(names.join());
      const declares = isDeclarer && /^(?:test|it|describe|suite)$/.test(key);
      return (declares ? SHORTHANDS.get(key) : undefined) ?? [...names, key];
    }
    case "CallExpression": {
      const [first] = node.arguments;
      const names = namesOf(node.callee, aliases);
      if (names.join() === "require" && first && RUNNERS.test(keyOf(first))) return ["test"];
      if (names.join() === "require" && first && ASSERT.test(keyOf(first))) return ["assert"];
      const last = names.at(-1);
      const truth = truthOf(first);
      if (truth === null || (last !== "skipIf" && last !== "runIf")) return names;
      return [...names.slice(0, -1), ...(truth === (last === "skipIf") ? ["skip"] : [])];
    }
    case "TaggedTemplateExpression":
      return namesOf(node.tag, aliases);
    case "TSAsExpression":
    case "TSNonNullExpression":
      return namesOf(node.expression, aliases);
    case "ConditionalExpression": {
      const names = [node.consequent, node.alternate].flatMap((one) => namesOf(one, aliases));
      return names.map((name) => (name === "skip" ? "skipIf" : name));
    }
    default:
      return [""];
  }
}

/** Notes the names that a statement gives to a runner's functions. */
export function learnAliases(node: Node, aliases: Aliases): void {
  if (node.type === "VariableDeclarator" && node.init) {
    const names = namesOf(node.init, aliases);
    if (names[0] === "test" || names[0] === "describe") bind(node.id, names, aliases);
    if (names.join() === "assert") bindAsserts(node.id, aliases);
  }
  if (node.type === "ImportDeclaration" && ASSERT.test(node.source.value))
    for (const { local } of node.specifiers) bindAsserts(local, aliases);
  if (node.type !== "ImportDeclaration" || !RUNNERS.test(node.source.value)) return;
  for (const specifier of node.specifiers) {
    const name = specifier.type === "ImportSpecifier" ? keyOf(specifier.imported) : "test";
    aliases.set(specifier.local.name, memberOf(["test"], name));
  }
}

/** Whatever comes from the module `assert` asserts, under any name. */
function bindAsserts(pattern: Node, aliases: Aliases): void {
  if (pattern.type === "Identifier") aliases.set(pattern.name, ["assert"]);
  if (pattern.type !== "ObjectPattern") return;
  for (const property of pattern.properties)
    if (property.type === "ObjectProperty") bindAsserts(property.value, aliases);
}

export function bind(pattern: Node, names: string[], aliases: Aliases): void {
  if (pattern.type === "Identifier") aliases.set(pattern.name, names);
  if (pattern.type !== "ObjectPattern") return;
  for (const property of pattern.properties) {
    if (property.type !== "ObjectProperty") continue;
    const key = keyOf(property.key);
    // Playwright has a fixture called `context`, which must not be taken for the test's context.
    if (names[0] !== "context" || key === "skip")
      bind(property.value, memberOf(names, key), aliases);
  }
}

function memberOf(names: string[], key: string): string[] {
  return SHORTHANDS.get(key) ?? (/^(?:skip|todo|only)$/.test(key) ? [...names, key] : [key]);
}
