import { CalcError } from "../errors.js";

/** The line with a caret under the mistake. Any other error is thrown on. */
export function formatMistake(source: string, error: unknown): string {
  if (!(error instanceof CalcError)) throw error;
  return `${source}\n${" ".repeat(error.column)}^ ${error.message}`;
}
