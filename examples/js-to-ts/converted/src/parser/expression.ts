import { peek, take, type Cursor } from "./cursor.js";
import { binary, type Node } from "./nodes.js";
import { parseOperand } from "./operand.js";
import { bindsRight, precedenceOf } from "./precedence.js";

export function parseExpression(cursor: Cursor, least = 1): Node {
  let left = parseOperand(cursor);
  while (precedenceOf(peek(cursor).text) >= least) {
    const { text, column } = take(cursor);
    const right = parseExpression(cursor, precedenceOf(text) + (bindsRight(text) ? 0 : 1));
    left = binary(text, left, right, column);
  }
  return left;
}
