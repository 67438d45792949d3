/** A title as the parts of a Conventional Commit's header. */
export interface Conventional {
  type: string;
  /** The scope in its brackets and the mark of a breaking change, if the title has them. */
  marks: string;
  description: string;
}

const header =
  /^(build|chore|ci|docs|feat|fix|perf|refactor|revert|style|test)((?:\([^()]+\))?!?): (.+)$/i;

/** The first that a title starts with gives its type. */
const openings = Object.entries({
  fix: "fix|repair|correct|resolve|mend|prevent",
  test: "test|(?:add|write) (?:\\w+ )?tests?",
  docs: "document|(?:add|write|update) (?:the )?(?:docs|documentation|readme|changelog)",
  perf: "optimi[sz]e|speed up",
  refactor: "refactor|rename|move|extract|split|simplify|migrate|convert|port|replace|clean up",
  chore: "bump|upgrade|update|remove|delete|configure|set up",
}).map(([type, words]) => ({ type, pattern: new RegExp(`^(?:${words})(?:e?[sd])?\\b`, "i") }));

/** `type` is that of a commit whose kind says what it is. */
export function asConventional(title: string, type: string | null): Conventional {
  const [, given, marks = "", rest = title] = header.exec(title) ?? [];
  const guessed = openings.find(({ pattern }) => pattern.test(title))?.type ?? "feat";
  return { type: given?.toLowerCase() ?? type ?? guessed, marks, description: describe(rest) };
}

/** commitlint refuses a capital at the start and a full stop at the end. A name keeps its case, as code. */
function describe(title: string): string {
  const text = title.replace(/[. ]+$/, "") || "update";
  return text.replace(/^[\p{Lu}\p{Lt}](?:\S*[\p{L}\p{N}])?/u, (word) =>
    /^.[\p{Ll}\p{Lo}\p{M}'’-]*$/u.test(word) ? word.toLowerCase() : `\`${word}\``,
  );
}
