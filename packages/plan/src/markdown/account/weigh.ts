import type { Document } from "../document.ts";
import type { Range } from "../lines.ts";
import { lineage, type Section } from "../outline.ts";
import type { Candidate, Sign, Span } from "./candidate.ts";
import { echoesOf } from "./echoes.ts";
import { keysOf } from "./keys.ts";
import { rangeOf } from "./signs.ts";

export interface Weighed {
  candidate: Candidate;
  /** Open work that is in none of its tasks. */
  left: Sign[];
  /** Whether it has the finished work too, which shows that it is how the file is kept. */
  isWhole: boolean;
  /** What is said to be finished, though the reading has it as open. */
  denied: Sign[];
}

/**
 * A sign of work is accounted for if it is part of a task, holds tasks, repeats one or the phase
 * that it is in. What is finished may be left out.
 */
export function weigh(document: Document, candidate: Candidate, signs: readonly Sign[]): Weighed {
  const { spans, isWholeList, strays = [] } = candidate;
  const open = spans.filter(({ done }) => !done);
  const { length } = document.lines;
  const inTask = linesIn(
    spans.flatMap((span) => [span, span.also ?? span]),
    length,
  );
  const inEcho = linesIn([...echoesOf(document, spans).values()].map(rangeOf), length);
  const holdsWork = startsWithin(
    spans.filter(({ isCheck }) => !isCheck),
    length,
  );
  const holdsOpen = startsWithin(open, length);
  const [named, namedOpen] = [keysIn(spans.filter(({ isCheck }) => !isCheck)), keysIn(open)];

  const isLeft = (sign: Sign): boolean => {
    // A section runs on to the end of the file, so that it would seem to hold what is hidden.
    if (sign.kind.startsWith("boxes in") && !isWholeList) return true;
    if (inTask[sign.start] || holdsWork(sign)) return false;
    const isProse = sign.kind === "headings" || sign.kind === "list items";
    if (isProse && (isWholeList || inEcho[sign.start])) return false;
    return !sign.keys.some((key) => named.has(key));
  };
  const isDenied = (sign: Sign): boolean => {
    if (!sign.done || sign.kind === "list items") return false;
    if (sign.kind === "headings" && holdsWork(sign)) return holdsOpen(sign);
    return !inTask[sign.start] && sign.keys.some((key) => namedOpen.has(key));
  };
  const all = [...signs, ...strays].sort((a, b) => a.start - b.start);
  const outside = all.filter(isLeft);
  return {
    candidate,
    left: outside.filter(({ done }) => !done),
    isWhole: outside.length === 0,
    denied: all.filter(isDenied),
  };
}

function keysIn(spans: readonly Span[]): Set<string> {
  const sections = new Set<Section>(
    spans.flatMap(({ section }) => (section ? lineage(section) : [])),
  );
  const ofGroups = [...sections].flatMap(({ name }) => keysOf(name));
  return new Set([...spans.flatMap(({ keys }) => keys), ...ofGroups]);
}

function linesIn(ranges: readonly Range[], length: number): Uint8Array {
  const lines = new Uint8Array(length);
  for (const { start, end } of ranges) lines.fill(1, start, end);
  return lines;
}

/** Gives a test of whether any of these starts within a range. */
function startsWithin(spans: readonly Range[], length: number): (range: Range) => boolean {
  const starts = new Set(spans.map(({ start }) => start));
  const before = new Uint32Array(length + 1);
  for (let line = 0; line < length; line++)
    before[line + 1] = (before[line] ?? 0) + Number(starts.has(line));
  return ({ start, end }) => before[end] !== before[start];
}
