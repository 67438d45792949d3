import { type Block, descendants } from "./blocks.ts";
import type { Unit } from "./units.ts";

/** A line of a task such as `**Depends on:** T1`. */
export interface FieldLine {
  /** In lower case. */
  name: string;
  value: string;
  line: number;
}

const FIELD = /^[*_]{0,2}(\p{L}[\p{L} -]{0,30}?)[*_]{0,2}:[*_]{0,2}\s+(\S.*)$/u;

/** Only running text is searched, so that nothing in a code block or a comment counts. */
export function fieldLinesOf({ head, body }: Unit): FieldLine[] {
  return fieldLinesIn(head.kind === "item" ? head.children : body);
}

export function fieldLinesIn(blocks: readonly Block[]): FieldLine[] {
  return descendants(blocks)
    .filter(({ kind }) => kind === "paragraph")
    .flatMap(({ text, start }) =>
      text.split("\n").flatMap((content, index) => {
        const [, name, value] = (content.length < 2000 && FIELD.exec(content.trim())) || [];
        if (name === undefined || value === undefined) return [];
        return [{ name: name.toLowerCase(), value, line: start + index }];
      }),
    );
}
