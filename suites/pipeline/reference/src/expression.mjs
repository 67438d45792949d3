import { InputError } from "./input-error.mjs";

// An expression compiles to a function from a scope, `{ job, env, results }`, to a text.

const isTrue = (text) => text !== "" && text !== "false";
const own = (object, key) => (Object.hasOwn(object, key) ? object[key] : "");

const functions = new Map([
  ["always()", () => true],
  [
    "success()",
    ({ job, results }) =>
      job.needs.every((id) => ["success", "allowed-failure"].includes(results.get(id).status)),
  ],
  [
    "failure()",
    ({ job, results }) => job.ancestors.some((id) => results.get(id).status === "failed"),
  ],
]);

/** From the loosest to the tightest. */
const levels = [
  { "||": (left, right) => isTrue(left) || isTrue(right) },
  { "&&": (left, right) => isTrue(left) && isTrue(right) },
  { "==": (left, right) => left === right, "!=": (left, right) => left !== right },
];

export function compileCondition(source, ancestors) {
  const evaluate = compile(source, ancestors);
  const explicit = tokenize(source).some((token) => functions.has(token));
  const gate = functions.get(explicit ? "always()" : "success()");
  return (scope) => gate(scope) && isTrue(evaluate(scope));
}

export function compileTemplate(source, ancestors) {
  const parts = source.split(/\$\{\{((?:'[^']*'|[^'])*?)\}\}/).map((part, index) => {
    if (index % 2 === 1) return compile(part, ancestors);
    if (part.includes("${{")) throw new InputError(`an unclosed expression in ${source}`);
    return () => part;
  });
  return (scope) => parts.map((part) => part(scope)).join("");
}

function tokenize(source) {
  return source.match(/'(?:[^']|'')*'|[\w.-]+(?:\(\))?|[=!]=|&&|\|\||\S/g) ?? [];
}

function compile(source, ancestors) {
  const tokens = tokenize(source);
  const evaluate = binary(0);
  if (tokens.length > 0) throw new InputError(`unexpected ${tokens[0]} in ${source}`);
  return evaluate;

  function binary(level) {
    if (level === levels.length) return unary();
    let result = binary(level + 1);
    while (Object.hasOwn(levels[level], tokens[0])) {
      const [left, apply, right] = [result, levels[level][tokens.shift()], binary(level + 1)];
      result = (scope) => String(apply(left(scope), right(scope)));
    }
    return result;
  }

  function unary() {
    const token = tokens.shift();
    if (token === undefined) throw new InputError(`the expression ${source} ends too soon`);
    if (token === "!") {
      const operand = unary();
      return (scope) => String(!isTrue(operand(scope)));
    }
    if (token !== "(") return term(token, ancestors);
    const inner = binary(0);
    if (tokens.shift() !== ")") throw new InputError(`an unclosed parenthesis in ${source}`);
    return inner;
  }
}

function term(token, ancestors) {
  if (token === "true" || token === "false") return () => token;
  if (/^'.*'$/s.test(token)) return () => token.slice(1, -1).replaceAll("''", "'");
  if (functions.has(token)) return (scope) => String(functions.get(token)(scope));
  if (/^env\.[\w.-]+$/.test(token)) return ({ env }) => own(env, token.slice("env.".length));
  const [, id, key] = /^jobs\.([\w-]+)\.(?:status|outputs\.([\w.-]+))$/.exec(token) ?? [];
  if (!id) throw new InputError(`unknown term ${token}`);
  if (!ancestors.includes(id)) throw new InputError(`${token} reads a job that is not needed`);
  return ({ results }) => (key ? own(results.get(id).outputs, key) : results.get(id).status);
}
