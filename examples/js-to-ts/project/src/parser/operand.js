import { accept, peek, take, unexpected } from "./cursor.js";
import { parseExpression } from "./expression.js";
import { binary, call, literal, variable } from "./nodes.js";
import { precedenceOf } from "./precedence.js";

export function parseOperand(cursor) {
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

function parseArguments(cursor) {
  const args = [parseExpression(cursor)];
  while (accept(cursor, ",")) args.push(parseExpression(cursor));
  close(cursor);
  return args;
}

function close(cursor) {
  if (!accept(cursor, ")")) throw unexpected(peek(cursor), '")"');
}
