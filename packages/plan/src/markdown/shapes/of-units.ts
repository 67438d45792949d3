import type { Reading, Warn } from "../../reading.ts";
import type { Span } from "../account/candidate.ts";
import { keysOf } from "../account/keys.ts";
import type { Document } from "../document.ts";
import { isDone } from "../done.ts";
import { fieldLinesOf } from "../field-lines.ts";
import { readUnits } from "../read-units.ts";
import type { Unit, Units } from "../units.ts";
import { needsIn, waitsOf } from "../waits.ts";
import { isChildOf } from "./children.ts";
import { withEchoes } from "./with-echoes.ts";

export function spanOf(unit: Unit): Span {
  const { head, body, section, summary } = unit;
  return {
    start: head.start,
    end: Math.max(head.end, body.at(-1)?.end ?? 0),
    also: summary,
    keys: keysOf(head.text),
    done: isDone(unit, head.box === null ? fieldLinesOf(unit) : []),
    section,
  };
}

/** The units as tasks, with what the rest of the file says of their order and their details. */
export function readInPlace(
  document: Document,
  found: Units,
  spans: readonly Span[],
  warn: Warn,
): Reading {
  const reading = readUnits(document, found, warn);
  const waits = waitsOf(
    found.units.map(({ head, body, steps, section }) => ({
      start: head.start,
      section,
      keys: [head, ...steps.filter((step) => isChildOf(head, step))].flatMap(({ text }) =>
        keysOf(text),
      ),
      needs: needsIn(head.kind === "item" ? head.children : body),
    })),
  );
  const tasks = reading.tasks.map((task, position) => ({ ...task, waitsFor: waits[position] }));
  return { ...reading, tasks: withEchoes(document, spans, tasks) };
}
