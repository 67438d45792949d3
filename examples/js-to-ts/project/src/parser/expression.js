import { peek, take } from "./cursor.js";
import { binary } from "./nodes.js";
import { parseOperand } from "./operand.js";
import { bindsRight, precedenceOf } from "./precedence.js";

export function parseExpression(cursor, least = 1) {
  let left = parseOperand(cursor);
  while (precedenceOf(peek(cursor).text) >= least) {
    const { text, column } = take(cursor);
    const right = parseExpression(cursor, precedenceOf(text) + (bindsRight(text) ? 0 : 1));
    left = binary(text, left, right, column);
  }
  return left;
}
