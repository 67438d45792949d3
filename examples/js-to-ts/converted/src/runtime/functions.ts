import { CalcError } from "../errors.js";
import { factorial, gcd } from "../math/integers.js";
import { mean, median, sum } from "../math/statistics.js";

const { abs, max, min, sqrt } = Math;
const functions: Map<string, (...args: number[]) => number> = new Map(
  Object.entries({ abs, factorial, gcd, max, mean, median, min, sqrt, sum }),
);

export const functionNames = [...functions.keys()];

export function callFunction(name: string, args: number[], column: number): number {
  const found = functions.get(name);
  if (!found) throw new CalcError(`Unknown function "${name}"`, column);
  if (args.length < found.length) throw new CalcError(`Too few values for "${name}"`, column);
  return Reflect.apply(found, undefined, args);
}
