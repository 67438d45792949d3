export interface Token {
  kind: "number" | "name" | "symbol" | "end";
  text: string;
  column: number;
}

export function newToken(kind: Token["kind"], text: string, column: number): Token {
  return { kind, text, column };
}

export function describe(token: Token): string {
  return token.kind === "end" ? "the end" : `"${token.text}"`;
}
