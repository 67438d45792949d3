import { CalcError } from "../errors.js";
import { describe, newToken, type Token } from "../lexer/token.js";

export interface Cursor {
  tokens: Token[];
  index: number;
  end: number;
}

export function peek(cursor: Cursor, ahead = 0): Token {
  return cursor.tokens[cursor.index + ahead] ?? newToken("end", "", cursor.end);
}

export function take(cursor: Cursor): Token {
  const token = peek(cursor);
  cursor.index++;
  return token;
}

export function accept(cursor: Cursor, text: string): boolean {
  if (peek(cursor).text !== text) return false;
  cursor.index++;
  return true;
}

export function unexpected(token: Token, wanted: string): CalcError {
  return new CalcError(`Expected ${wanted} but found ${describe(token)}`, token.column);
}
