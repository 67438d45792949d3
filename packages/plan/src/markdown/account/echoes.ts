import { groupBy } from "../../group-by.ts";
import type { Document } from "../document.ts";
import { lineage, type Section, sectionsIn } from "../outline.ts";
import type { Span } from "./candidate.ts";
import { keysOf } from "./keys.ts";

/** The sections that hold no task, and describe exactly one that is listed elsewhere. */
export function echoesOf({ root }: Document, spans: readonly Span[]): Map<Span, Section> {
  const holders = new Set(spans.flatMap(({ section }) => (section ? lineage(section) : [])));
  const starts = new Set(spans.map(({ start }) => start));
  const byKey = groupBy(spans, ({ keys }) => keys);
  const echoes = new Map<Span, Section>();
  for (const section of sectionsIn(root)) {
    const isTasks = lineage(section).some(({ heading }) => heading && starts.has(heading.start));
    if (isTasks || holders.has(section)) continue;
    const matches = keysOf(section.name).map((key) => byKey.get(key) ?? []);
    const [span] = matches.find(({ length }) => length === 1) ?? [];
    if (span !== undefined && !echoes.has(span)) echoes.set(span, section);
  }
  return echoes;
}
