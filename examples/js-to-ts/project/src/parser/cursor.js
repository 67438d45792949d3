import { CalcError } from "../errors.js";
import { describe, newToken } from "../lexer/token.js";

export function peek(cursor, ahead = 0) {
  return cursor.tokens[cursor.index + ahead] ?? newToken("end", "", cursor.end);
}

export function take(cursor) {
  const token = peek(cursor);
  cursor.index++;
  return token;
}

export function accept(cursor, text) {
  if (peek(cursor).text !== text) return false;
  cursor.index++;
  return true;
}

export function unexpected(token, wanted) {
  return new CalcError(`Expected ${wanted} but found ${describe(token)}`, token.column);
}
