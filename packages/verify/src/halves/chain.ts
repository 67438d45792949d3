import { posix } from "node:path";

/** Quoted text, an escape, or an operator. A redirection such as `2>&1` is taken whole. */
const TOKEN =
  /'[^']*'|"(?:[^"\\]|\\[^])*"|`[^`]*`|\\[^]|[<>]&|&>|&&|\|\||<<|\$\{[^}]*\}|(?<!\S)#|[()&;\n'"`]/g;
const COMPOUND = /^(?:if|for|while|until|case|\{|\[\[)\s/;

/** The commands that `&&` joins. A text with any other flow of control stays in one piece. */
export function splitChain(command: string): string[] {
  const text = command.trim();
  const pieces: string[] = [];
  let [depth, start] = [0, 0];
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if (token === "(") depth++;
    else if (token === ")") depth--;
    else if (depth === 0 && /^(?:\|\||<<|[&;\n#'"`])$/.test(token)) return [text];
    else if (depth === 0 && token === "&&") {
      pieces.push(text.slice(start, index).trim());
      start = index + token.length;
    }
  }
  pieces.push(text.slice(start).trim());
  const isPlain = pieces.every((piece) => piece !== "" && !COMPOUND.test(piece));
  return depth === 0 && isPlain ? pieces : [text];
}

/** The folder of a `cd` that needs no expansion. */
export function folderOfCd(piece: string): string | null {
  const [, bare, single, double] =
    /^cd (?:([\w.@+][\w./@+-]*)|'([^'/][^']*)'|"([^"$`\\/][^"$`\\]*)")$/.exec(piece) ?? [];
  return bare ?? single ?? double ?? null;
}

/** What a subshell such as `(cd web && npm test)` holds. Any other text is given back as it is. */
export function withoutParentheses(text: string): string {
  const inner = /^\((.*)\)$/s.exec(text)?.[1];
  return inner !== undefined && splitChain(text).length === 1 && splitChain(inner).length > 1
    ? inner
    : text;
}

/** The folder of a command that starts with `cd`, and what it runs there. Any other runs in `.`. */
export function afterCd(command: string): { cd: string; folder: string; rest: string } {
  const [first = "", ...others] = splitChain(withoutParentheses(command.trim()));
  const folder = others.length > 0 ? folderOfCd(first) : null;
  if (folder === null || folder.split("/").includes(".."))
    return { cd: "", folder: ".", rest: command };
  return { cd: `${first} && `, folder: posix.join(folder, "."), rest: others.join(" && ") };
}
