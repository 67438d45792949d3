import { CalcError } from "../errors.js";
import { constants, isConstant } from "../math/constants.js";

export type Scope = Map<string, number>;

export const newScope = (): Scope => new Map(constants);

export function lookUp(scope: Scope, name: string, column: number): number {
  const value = scope.get(name);
  if (value === undefined) throw new CalcError(`Unknown name "${name}"`, column);
  return value;
}

export function assign(scope: Scope, name: string, value: number): void {
  if (isConstant(name)) throw new CalcError(`"${name}" is a constant`, 0);
  scope.set(name, value);
}
