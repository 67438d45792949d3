import { tokensOf } from "@pawl/engine";
import type { Spend } from "@pawl/host";
import type { Count } from "../grading/count.ts";
import type { Grade } from "../grading/score.ts";
import type { TrialRecord } from "../record.ts";
import type { Contender, Trial } from "../trial/strategy.ts";
import { caveatsOf } from "./caveats.ts";
import { spreadOf, sum, type Spread } from "./statistics.ts";

export interface Result extends Trial, Count {
  seconds: number;
  tokens: number | null;
  costUsd: number | null;
}

export type Measure = "passed" | "seconds" | "tokens" | "costUsd";

export interface Row extends Contender {
  results: Result[];
  total: number;
  spreads: Record<Measure, Spread | null>;
  costPerPassed: number | null;
}

export interface Report {
  suite: string;
  results: Result[];
  /** Of the contenders that have a result. */
  rows: Row[];
  /** What a reader should know before trusting the figures. */
  caveats: string[];
}

export interface Evidence {
  suite: string;
  contenders: readonly Contender[];
  /** How many trials were asked for. */
  asked: number;
  /** Those that were graded. */
  entries: readonly TrialRecord[];
  planning: readonly Spend[];
  isCommand: boolean;
}

export function reportOf(evidence: Evidence): Report {
  const { suite, contenders, entries } = evidence;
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
  const rows = contenders.map((contender) => rowOf(contender, results));
  return {
    suite,
    results,
    rows: rows.filter((row) => row.results.length > 0),
    caveats: caveatsOf(evidence),
  };
}

/** A grader that crashes reports fewer tests, so each is held to the most that it ever counted. */
export function scoreOf(grades: readonly Grade[], everyGrade: readonly Grade[]): Count {
  const totalOf = ({ grader, total, brokeOff }: Grade): number =>
    Math.max(
      total + Number(brokeOff),
      ...everyGrade.filter((other) => other.grader === grader).map((other) => other.total),
    );
  return { passed: sum(grades.map((grade) => grade.passed)), total: sum(grades.map(totalOf)) };
}

function rowOf({ strategy, model }: Contender, all: readonly Result[]): Row {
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
