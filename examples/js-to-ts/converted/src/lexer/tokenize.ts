import { CalcError } from "../errors.js";
import { isDigit, isLetter, isSpace, isSymbol } from "./characters.js";
import { scan } from "./scan.js";
import { describe, newToken, type Token } from "./token.js";

export function tokenize(source: string): Token[] {
  const tokens: Token[] = [];
  let column = scan(source, 0, isSpace).length;
  while (column < source.length) {
    const token = tokenAt(source, column);
    if (token.kind === "number" && Number.isNaN(Number(token.text))) {
      throw new CalcError(`${describe(token)} is not a number`, column);
    }
    tokens.push(token);
    column += token.text.length;
    column += scan(source, column, isSpace).length;
  }
  return tokens;
}

function tokenAt(source: string, column: number): Token {
  const char = source.charAt(column);
  if (isDigit(char)) return newToken("number", scan(source, column, isDigit), column);
  if (isLetter(char)) return newToken("name", scan(source, column, isLetter), column);
  if (isSymbol(char)) return newToken("symbol", char, column);
  throw new CalcError(`Unexpected "${char}"`, column);
}
