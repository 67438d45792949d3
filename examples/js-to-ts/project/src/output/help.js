import { functionNames } from "../runtime/functions.js";

export function help(program) {
  return `Usage: ${program} EXPRESSION...\nFunctions: ${functionNames.join(", ")}`;
}
