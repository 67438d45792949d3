import { parseStatement } from "../parser/statement.js";
import { callFunction } from "./functions.js";
import { applyOperator } from "./operators.js";
import { assign, lookUp } from "./scope.js";

export function evaluate(source, scope) {
  const { target, value } = parseStatement(source);
  const result = valueOf(value, scope);
  if (target !== null) assign(scope, target, result);
  return result;
}

function valueOf(node, scope) {
  if (node.type === "literal") return node.value;
  if (node.type === "variable") return lookUp(scope, node.name, node.column);
  if (node.type === "call") {
    return callFunction(
      node.name,
      node.args.map((arg) => valueOf(arg, scope)),
      node.column,
    );
  }
  return applyOperator(
    node.operator,
    valueOf(node.left, scope),
    valueOf(node.right, scope),
    node.column,
  );
}
