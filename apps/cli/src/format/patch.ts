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

/** Spelt out and not dropped: whoever reviews a change has to see all that is in it. */
function showControls(line: string): string {
  return line.replaceAll(/(?!\t)[\p{Cc}\p{Bidi_Control}]/gu, (character) => {
    return `<U+${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}>`;
  });
}
