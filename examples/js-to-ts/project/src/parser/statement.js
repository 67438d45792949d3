import { tokenize } from "../lexer/tokenize.js";
import { peek, unexpected } from "./cursor.js";
import { parseExpression } from "./expression.js";

/** An expression, or `name = expression`. */
export function parseStatement(source) {
  const cursor = { tokens: tokenize(source), index: 0, end: source.length };
  const assigns = peek(cursor).kind === "name" && peek(cursor, 1).text === "=";
  const target = assigns ? peek(cursor).text : null;
  if (assigns) cursor.index += 2;
  const value = parseExpression(cursor);
  if (peek(cursor).kind !== "end") throw unexpected(peek(cursor), "an operator");
  return { target, value };
}
