import { CalcError } from "../errors.js";
import { constants, isConstant } from "../math/constants.js";

export const newScope = () => new Map(constants);

export function lookUp(scope, name, column) {
  const value = scope.get(name);
  if (value === undefined) throw new CalcError(`Unknown name "${name}"`, column);
  return value;
}

export function assign(scope, name, value) {
  if (isConstant(name)) throw new CalcError(`"${name}" is a constant`, 0);
  scope.set(name, value);
}
