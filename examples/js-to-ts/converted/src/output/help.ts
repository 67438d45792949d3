import { functionNames } from "../runtime/functions.js";

export function help(program: string): string {
  return `Usage: ${program} EXPRESSION...\nFunctions: ${functionNames.join(", ")}`;
}
