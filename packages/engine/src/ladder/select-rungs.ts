import { matcherOf } from "../globs.ts";
import type { Rung } from "../ports/verifier.ts";

const prose =
  /(\.(md|markdown|rst|adoc)|(^|\/)(LICEN[CS]E|NOTICE|AUTHORS|README|CHANGELOG)(\.txt)?)$/i;
/** Prose that a test reads is not prose. */
const testData =
  /(^|\/)(tests?|__tests__|specs?|e2e|fixtures?|__fixtures__|testdata|__snapshots__)\//;

export function isProse(file: string): boolean {
  return prose.test(file) && !testData.test(file);
}

/**
 * The smallest useful check of a change. A task that only checks something faces every rung. Prose
 * that the project's code refers to (`isRead`) is checked as code is.
 */
export function selectRungs(
  ladder: readonly Rung[],
  files: readonly string[],
  { facesAllRungs = false, isRead = false } = {},
): { rungs: Rung[]; skipped: string[] } {
  const onlyProse = !isRead && files.every(isProse);
  const applies = ({ when, heavy, every = 1 }: Rung): boolean => {
    if (facesAllRungs || every !== 1) return facesAllRungs;
    return files.length === 0 || (when ? files.some(matcherOf(when)) : !(heavy && onlyProse));
  };
  return {
    rungs: ladder.filter(applies),
    skipped: ladder.filter((rung) => !applies(rung)).map(({ name }) => name),
  };
}
