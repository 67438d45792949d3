import { labelled } from "../../fields/prose.ts";
import type { TaskDraft } from "../../reading.ts";
import type { Span } from "../account/candidate.ts";
import { echoesOf } from "../account/echoes.ts";
import { rangeOf } from "../account/signs.ts";
import type { Document } from "../document.ts";
import { textIn } from "../lines.ts";

/** Gives each task the section that describes it, which a long context would bury. */
export function withEchoes(
  document: Document,
  spans: readonly Span[],
  tasks: readonly TaskDraft[],
): TaskDraft[] {
  const echoes = echoesOf(document, spans);
  return tasks.map((task, position) => {
    const span = spans[position];
    const section = span && echoes.get(span);
    if (section === undefined) return task;
    const text = labelled("described as", textIn(document.lines, rangeOf(section)));
    return { ...task, details: [task.details, text].filter(Boolean).join("\n") };
  });
}
