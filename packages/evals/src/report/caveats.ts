import { trialName } from "../trial/strategy.ts";
import { dollars } from "./figures.ts";
import type { Evidence } from "./report.ts";
import { spreadOf } from "./statistics.ts";

export function caveatsOf({ asked, entries, planning, isCommand }: Evidence): string[] {
  const agents = new Set(entries.flatMap((entry) => entry.agent ?? []));
  const planned = spreadOf(planning.map((usage) => usage.costUsd));
  const caveats = [
    isCommand
      ? "The agent was a shell command. If it is scripted, these results say nothing about any model."
      : agents.size > 0 && `Agents: ${[...agents].join("; ")}.`,
    entries.length < asked && `Only ${entries.length} of ${asked} trials have finished.`,
    planning.length > 0 &&
      `An agent wrote the plan, once for all trials. Its cost (${dollars(planned && planned.mean * planned.n)}) is in no row.`,
    entries.some(({ usage }) => usage?.costEstimated) && "Some costs are estimated from tokens.",
    ...entries.flatMap((entry) => [
      ...entry.warnings,
      !entry.isComplete && `${trialName(entry)}: its run ended with work that had not landed.`,
      ...(entry.graded?.grades ?? []).map(
        ({ grader, problem }) => problem && `${trialName(entry)}: grader "${grader}" ${problem}.`,
      ),
    ]),
  ];
  return [...new Set(caveats.filter((caveat) => typeof caveat === "string"))];
}
