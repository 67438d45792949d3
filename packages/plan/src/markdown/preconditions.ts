import { groupBy } from "../group-by.ts";
import type { Warn } from "../reading.ts";
import { quote } from "../text.ts";
import type { FieldLine } from "./field-lines.ts";
import type { Unit } from "./units.ts";

export const DEPENDENCY_FIELD =
  /^(?:depends(?:[ -]?on)?|dependenc(?:y|ies)|deps|blocked[ -]by|requires|pre-?conditions?|prerequisites?)$/;
const INLINE = /[([;,–—] ?(?:depends on|blocked by|requires|after):? ([^()[\];]{1,300})/gi;
const FINISHED = / (?:(?:must be|is|are) )?(?:completed?|done|finished|merged|first)$/;
const RANGE = /^(\S+?) ?(?:-|–|~|\.\.|through|to) ?(\S+)$/;
// Ranges could otherwise make the number of edges quadratic.
const MAX_RANGE = 100;

/**
 * Gives a function that finds the ids which a task says it needs. What does not name exactly one task
 * stays text for the agent: "Requires: Node 20" is no reason to refuse a plan.
 */
export function preconditionReader(
  units: readonly Unit[],
  warn: Warn,
): (unit: Unit, fields: readonly FieldLine[]) => string[] {
  const byId = groupBy(units.entries(), ([, { label }]) => (label ? [label.id.toLowerCase()] : []));

  function positionOf(reference: string): number | null {
    const [, word, id = ""] = /^(?:((?:user )?[a-z]+?)s? )?#?(\S+)$/.exec(reference) ?? [];
    const [only, other] = byId.get(id) ?? [];
    if (only === undefined || other !== undefined) return null;
    const [position, { label }] = only;
    // "Phase 2" is not task 2.
    return word === undefined || word === (label?.word || "task") ? position : null;
  }
  function unitsNamed(clause: string): readonly Unit[] {
    const [, from = clause, to = clause] =
      (positionOf(clause) === null && RANGE.exec(clause.replace(/^tasks? /, ""))) || [];
    const [first, last] = [positionOf(from), positionOf(to)];
    if (first === null || last === null || last - first >= MAX_RANGE) return [];
    return units.slice(first, last + 1);
  }

  return (unit, fields) => {
    const stated = fields.filter(({ name }) => DEPENDENCY_FIELD.test(name));
    const inline = [...unit.head.text.matchAll(INLINE)].flatMap(([, value]) =>
      // A bare number in a sentence, as in "(after 3)", may be anything.
      value === undefined || /^\d+$/.test(value) ? [] : clausesOf(value).flatMap(unitsNamed),
    );
    const named = stated.flatMap(({ value, line }) =>
      clausesOf(value).flatMap((clause) => {
        const found = unitsNamed(clause);
        if (found.length === 0 && /^(?:tasks? )?#?[a-z]{0,6}-?\d/.test(clause)) {
          warn(
            `${quote(clause)} (line ${line + 1}) is not one task's id, so nothing waits for it.`,
          );
        }
        return found;
      }),
    );
    const needed = new Set([...inline, ...named]);
    return [...needed].flatMap((other) => (other === unit ? [] : (other.label?.id ?? [])));
  };
}

export function clausesOf(value: string): string[] {
  const text = value
    .toLowerCase()
    .replace(/\([^()]*\)|[*_`[\]]/g, "")
    .replace(/\s+/g, " ");
  // A choice, or a denial, is not a list of what is needed.
  if (/\b(?:or|not|none)\b/.test(text)) return [];
  return text
    .split(/[,;&+]| and /)
    .map((clause) => clause.trim().replace(/\.$/, "").replace(FINISHED, ""));
}
