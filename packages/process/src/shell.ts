export function shell(text: string): ["sh", "-c", string] {
  return ["sh", "-c", text];
}

/** Makes `word` one literal argument in a POSIX shell. */
export function shellQuote(word: string): string {
  // zsh expands a leading "=".
  const isPlain = /^[\w@%+:,./-][\w@%+=:,./-]*$/.test(word);
  return isPlain ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`;
}
