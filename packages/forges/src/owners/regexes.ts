import { tryOr } from "@pawl/errors";
import { ownersIn, wordsOf, type Rule } from "./rule.ts";

/** What a glob would hardly hold. */
const telltale = /\.[*+]|\\\.|\(.*\||^[!^]|\$$|\][*+]/;

/** Gitea's rules: an expression for the whole path, turned round by `!`. Null for a file of globs. */
export function regexRules(lines: readonly string[]): Rule[][] | null {
  const entries = lines.map(wordsOf).filter((words) => words.length > 0);
  const patterns = entries.map(([pattern = ""]) => pattern);
  const isGlob = (pattern: string): boolean => /^[*/]|\*\*/.test(pattern);
  if (patterns.filter((pattern) => telltale.test(pattern)).length <= patterns.filter(isGlob).length)
    return null;

  const rules = entries.flatMap(([pattern = "", ...rest]): Rule[] => {
    const negated = pattern.startsWith("!");
    // Gitea takes one backslash for itself, so its documentation writes `\\.` for a dot.
    const source = pattern.slice(negated ? 1 : 0).replaceAll("\\\\", "\\");
    const expression = tryOr(null, () => new RegExp(`^(?:${source})$`));
    if (expression === null) return [];
    return [{ matches: (file) => expression.test(file) !== negated, owners: ownersIn(rest) }];
  });
  return [rules];
}
