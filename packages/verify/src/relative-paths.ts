import { pathToFileURL } from "node:url";
import { escapePattern } from "./escape-pattern.ts";

/** Makes the paths under a root relative, since the next attempt may get another worktree. */
export function pathShortener(roots: string[]): (line: string) => string {
  const spellings = roots
    .filter((root) => root !== "/")
    .flatMap((root) => [pathToFileURL(root).href, root])
    .sort((a, b) => b.length - a.length)
    .map(escapePattern);
  if (spellings.length === 0) return (line) => line;
  const pattern = new RegExp(`(?<![\\w.])(?:${spellings.join("|")})(/|(?![\\w-]))`, "g");
  return (line) => line.replace(pattern, (_, slash) => (slash === "/" ? "" : "."));
}
