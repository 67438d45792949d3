import type { Language } from "../paths.ts";

/** The first group is a comment. Any other match is a string. */
const TOKENS = {
  python: /(#.*)|"""[^]*?"""|'''[^]*?'''|"(?:\\[^]|[^"\\\n])*"|'(?:\\[^]|[^'\\\n])*'/g,
  go: /(\/\/.*|\/\*[^]*?\*\/)|`[^`]*`|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g,
  "java-like": /(\/\/.*|\/\*[^]*?\*\/)|"""[^]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g,
  ruby: /(#(?!\{).*)|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g,
  rust: /(\/\/.*|\/\*[^]*?\*\/)|\bb?r(#*)"[^]*?"\2|"(?:\\[^]|[^"\\])*"|'(?:\\.|[^'\\\n])'/g,
  shell: /((?<=^|\s)#.*)|<<-?\s*['"]?(\w+)['"]?[^]*?\n\s*\2\b|\\.|"(?:\\[^]|[^"\\])*"|'[^']*'/g,
};

/** `code` has its strings and comments blanked out, with every offset as it was. */
export function splitSource(
  text: string,
  language: Exclude<Language, "javascript">,
): { code: string; comments: string } {
  const comments: string[] = [];
  const code = text.replace(TOKENS[language], (token: string, comment: string | undefined) => {
    if (comment !== undefined) comments.push(comment);
    return token.replace(/[^\n]/g, " ");
  });
  return { code, comments: comments.join("\n") };
}

/** The offsets of the first pair of braces after `from`. Strings and comments must be blanked out first. */
export function blockAfter(code: string, from: number): [start: number, end: number] {
  const start = code.indexOf("{", from);
  if (start === -1) return [code.length, code.length];
  for (let at = start, depth = 0; at < code.length; at++) {
    if (code[at] === "{") depth++;
    if (code[at] === "}" && --depth === 0) return [start, at + 1];
  }
  return [start, code.length];
}
