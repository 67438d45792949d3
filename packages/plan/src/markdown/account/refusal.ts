import { UnclearPlan } from "../../error.ts";
import { groupBy } from "../../group-by.ts";
import { someOf } from "../../text.ts";
import type { Range } from "../lines.ts";
import type { Sign } from "./candidate.ts";
import type { Weighed } from "./weigh.ts";

/** Shows each reading and what speaks against it. The file may be no plan, so none of it is quoted. */
export function refusal(readings: readonly Weighed[], ofFile: readonly string[]): UnclearPlan {
  const found = readings.map((weighed) => {
    const { name, spans, unfit } = weighed.candidate;
    const open = spans.filter(({ done }) => !done).length;
    const tasks = `${spans.length} ${spans.length === 1 ? "task" : "tasks"}, ${open} open, on ${linesOf(spans)}.`;
    return `  ${name}: ${[tasks, unfit ?? [], objectionsTo(weighed)].flat().join(" ")}`;
  });
  const flags = readings.map(({ candidate }) => `--read-as ${candidate.name}`).join(" or ");
  return new UnclearPlan(
    [
      [
        "Pawl cannot tell for sure what work this file asks for.",
        ...ofFile,
        "It can be read as:",
      ].join(" "),
      ...found,
    ].join("\n"),
    `Choose with ${flags}, which \`pawl tasks\` takes too, or have \`pawl plan FILE\` convert the file.`,
  );
}

export function objectionsTo({ candidate, left, denied }: Weighed): string[] {
  return [
    ...(left.length > 0 ? [`It leaves out ${signsOf(left)}.`] : []),
    ...(denied.length > 0
      ? [`It has work as open that is finished or set aside by the ${signsOf(denied)}.`]
      : []),
    ...(candidate.doubts ?? []),
  ];
}

export function linesOf(ranges: readonly Pick<Range, "start">[]): string {
  const starts = [...new Set(ranges.map(({ start }) => String(start + 1)))];
  return `${starts.length === 1 ? "line" : "lines"} ${someOf(starts, 5)}`;
}

function signsOf(signs: readonly Sign[]): string {
  const kinds = groupBy(signs, ({ kind }) => [kind]);
  return [...kinds].map(([kind, some]) => `${kind} (${linesOf(some)})`).join(" and ");
}
