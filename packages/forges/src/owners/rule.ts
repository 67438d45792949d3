export interface Rule {
  matches(file: string): boolean;
  owners: string[];
  /** Takes its files out of the section, whatever comes after it. */
  excludes?: boolean;
}

/** In each section the last match wins, and the sections add up. */
export function ownersBy(sections: readonly Rule[][], file: string): string[] {
  const owners = sections.flatMap((rules) => {
    if (rules.some((rule) => rule.excludes && rule.matches(file))) return [];
    return rules.findLast((rule) => rule.matches(file))?.owners ?? [];
  });
  return [...new Set(owners)];
}

/** A line's words up to its comment. A backslash keeps a space or a `#` in its word. */
export function wordsOf(line: string): string[] {
  const words = line.match(/(?:\\.|\S)+/g) ?? [];
  const comment = words.findIndex((word) => word.startsWith("#"));
  return comment === -1 ? words : words.slice(0, comment);
}

export function ownersIn(words: readonly string[]): string[] {
  return words.filter((word) => word.includes("@"));
}
