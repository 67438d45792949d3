export function newToken(kind, text, column) {
  return { kind, text, column };
}

export function describe(token) {
  return token.kind === "end" ? "the end" : `"${token.text}"`;
}
