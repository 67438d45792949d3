import { tokensOf } from "@pawl/engine/ports";
import type { Spend } from "@pawl/host";
import type { Count } from "../grading/count.ts";
import type { Grade } from "../grading/score.ts";
import type { TrialRecord } from "../record.ts";
import { trialName, type Trial, type Variant } from "../trial/strategy.ts";
import { dollars, type Measure } from "./figures.ts";
import { spreadOf, sum, type Spread } from "./statistics.ts";

export interface Result extends Trial, Count {
  seconds: number;
  tokens: number | null;
  costUsd: number | null;
}

export interface Row extends Variant {
  results: Result[];
  total: number;
  spreads: Record<Measure, Spread | null>;
  costPerPassed: number | null;
}

export interface Report {
  suite: string;
  results: Result[];
  /** One for each variant that has a result. */
  rows: Row[];
  /** What a reader should know before trusting the figures. */
  caveats: string[];
}

export interface Trials {
  suite: string;
  variants: readonly Variant[];
  /** How many trials were asked for. */
  asked: number;
  /** The trials that were graded. */
  entries: readonly TrialRecord[];
  planning: readonly Spend[];
  isCommand: boolean;
}

export function reportOf(trials: Trials): Report {
  const { suite, variants, entries } = trials;
  const everyGrade = entries.flatMap(gradesOf);
  const results = entries.map((entry): Result => {
    const { strategy, model, trial, ms, usage } = entry;
    return {
      strategy,
      model,
      trial,
      ...scoreOf(gradesOf(entry), everyGrade),
      seconds: Math.round(ms) / 1000,
      tokens: usage && tokensOf(usage),
      costUsd: usage?.costUsd ?? null,
    };
  });
  const rows = variants.map((variant) => rowOf(variant, results));
  return {
    suite,
    results,
    rows: rows.filter((row) => row.results.length > 0),
    caveats: caveatsOf(trials),
  };
}

/** A grader that crashes reports fewer tests, so its total is the most that it counted in any trial. */
export function scoreOf(grades: readonly Grade[], everyGrade: readonly Grade[]): Count {
  const totalOf = ({ grader, total, brokeOff }: Grade): number =>
    Math.max(
      total + Number(brokeOff),
      ...everyGrade.filter((other) => other.grader === grader).map((other) => other.total),
    );
  return { passed: sum(grades.map((grade) => grade.passed)), total: sum(grades.map(totalOf)) };
}

function rowOf({ strategy, model }: Variant, all: readonly Result[]): Row {
  const results = all.filter((each) => each.strategy === strategy && each.model === model);
  const of = (measure: Measure): Spread | null => spreadOf(results.map((each) => each[measure]));
  const [passed, costUsd] = [of("passed"), of("costUsd")];
  return {
    strategy,
    model,
    results,
    total: Math.max(...results.map((each) => each.total)),
    spreads: { passed, costUsd, seconds: of("seconds"), tokens: of("tokens") },
    costPerPassed: costUsd && passed?.mean ? costUsd.mean / passed.mean : null,
  };
}

function gradesOf({ graded }: TrialRecord): Grade[] {
  return graded?.grades ?? [];
}

function caveatsOf({ asked, entries, planning, isCommand }: Trials): string[] {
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

export function resultsJson({ results }: Report): { results: Result[] } {
  return { results };
}
