import type { ForgeKind } from "@pawl/engine/ports";
import picomatch from "picomatch";
import { ownersIn, wordsOf, type Rule } from "./rule.ts";

/** GitLab's `[Name]`, which may be optional, want several approvals and have default owners. */
const heading = /^\^?\[([^\]]+)\](?:\[\d+\])?(\s.*)?$/;

/** The rules of each section. */
export function globRules(lines: readonly string[], kind: ForgeKind): Rule[][] {
  const sections = new Map<string, Rule[]>();
  let section = { name: "", owners: [] as string[] };
  for (const line of lines) {
    const [, name, defaults = ""] = heading.exec(line) ?? [];
    if (name !== undefined) {
      section = { name: name.toLowerCase(), owners: ownersIn(wordsOf(defaults)) };
      continue;
    }
    const [pattern, ...rest] = wordsOf(line);
    const excludes = pattern?.startsWith("!");
    if (pattern === undefined || pattern === "!" || (excludes && kind !== "gitlab")) continue;
    const owners = ownersIn(rest);
    const rules = sections.get(section.name) ?? [];
    sections.set(section.name, rules);
    rules.push({
      matches: matcher(excludes ? pattern.slice(1) : pattern, kind),
      owners: owners.length > 0 ? owners : section.owners,
      excludes,
    });
  }
  return [...sections.values()];
}

/** As in .gitignore, except that `docs/*` stops at the folder's own files. */
function matcher(pattern: string, kind: ForgeKind): (file: string) => boolean {
  // GitLab ties a pattern to the root only by a leading slash, and it alone knows `[a-z]`.
  const isRooted = kind === "gitlab" ? pattern.startsWith("/") : /\/./.test(pattern);
  const literal = kind === "gitlab" ? /\\.|[()|+]/g : /\\.|[()|+[\]]/g;
  const path = pattern
    .replace(/^\/|\/$/g, "")
    .replace(/\\([ #])/g, "$1")
    .replace(literal, (sign) => (sign.length === 1 ? `\\${sign}` : sign));
  if (path === "") return () => true;
  const glob = isRooted ? path : `**/${path}`;
  const globs = [
    ...(pattern.endsWith("/") ? [] : [glob.replace(/\/\*\*$/, "/**/*")]),
    ...(pattern.endsWith("/*") ? [] : [`${glob}/**/*`]),
  ];
  const options = { dot: true, nobrace: true, noextglob: true, nonegate: true };
  const expressions = globs.map((each) => picomatch.makeRe(each, options));
  return (file) => expressions.some((expression) => expression.test(file));
}
