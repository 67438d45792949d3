import { help } from "./output/help.js";
import { formatMistake } from "./output/mistake.js";
import { formatNumber } from "./output/number.js";
import { evaluate } from "./runtime/evaluate.js";
import { newScope } from "./runtime/scope.js";

/** Prints the value of each argument, and returns the exit code. */
export function main(args: string[], print: (text: string) => void): number {
  if (args.length === 0) print(help("calc"));
  const scope = newScope();
  for (const source of args) {
    try {
      print(formatNumber(evaluate(source, scope)));
    } catch (error) {
      print(formatMistake(source, error));
      return 1;
    }
  }
  return 0;
}
