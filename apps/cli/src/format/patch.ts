import { bold, cyan, green, red, type Line } from "./line.ts";

export function patchLines(patch: string): Line[] {
  let inHunk = false;
  return patch
    .replace(/\n$/, "")
    .split("\n")
    .map((raw) => {
      const line = showControls(raw.replace(/\r$/, ""));
      if (line.startsWith("diff ")) inHunk = false;
      if (line.startsWith("@@")) inHunk = true;
      if (!inHunk) return [bold(line)];
      return [STYLE_BY_MARK[line.charAt(0)]?.(line) ?? line];
    });
}

const STYLE_BY_MARK: Record<string, typeof red> = { "@": cyan, "+": green, "-": red };

/** Control characters are spelt out and not dropped, since a reviewer has to see all of a change. */
function showControls(line: string): string {
  return line.replaceAll(/(?!\t)[\p{Cc}\p{Bidi_Control}]/gu, (character) => {
    return `<U+${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}>`;
  });
}
