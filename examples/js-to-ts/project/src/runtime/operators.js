import { CalcError } from "../errors.js";

export function applyOperator(operator, left, right, column) {
  if (operator === "+") return left + right;
  if (operator === "-") return left - right;
  if (operator === "*") return left * right;
  if (operator === "^") return left ** right;
  if (right === 0) throw new CalcError("Division by zero", column);
  return operator === "/" ? left / right : left % right;
}
