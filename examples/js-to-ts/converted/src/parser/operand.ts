import { accept, peek, take, unexpected, type Cursor } from "./cursor.js";
import { parseExpression } from "./expression.js";
import { binary, call, literal, variable, type Node } from "./nodes.js";
import { precedenceOf } from "./precedence.js";

export function parseOperand(cursor: Cursor): Node {
  const token = take(cursor);
  const { kind, text, column } = token;
  if (kind === "number") return literal(Number(text));
  if (kind === "name") {
    return accept(cursor, "(")
      ? call(text, parseArguments(cursor), column)
      : variable(text, column);
  }
  if (text === "-")
    return binary("-", literal(0), parseExpression(cursor, precedenceOf("^")), column);
  if (text !== "(") throw unexpected(token, "a value");
  const inner = parseExpression(cursor);
  close(cursor);
  return inner;
}

function parseArguments(cursor: Cursor): Node[] {
  const args = [parseExpression(cursor)];
  while (accept(cursor, ",")) args.push(parseExpression(cursor));
  close(cursor);
  return args;
}

function close(cursor: Cursor): void {
  if (!accept(cursor, ")")) throw unexpected(peek(cursor), '")"');
}
