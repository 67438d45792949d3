import type { Cause, Diagnostic } from "@pawl/engine/ports";
import type { Script } from "../command/follow-scripts.ts";
import type { LocatedReading } from "./locate.ts";
import { MAX_DIAGNOSTICS } from "./parser.ts";

const DENIES_WARNINGS =
  /\s--(?:max-warnings|deny-warnings|error-on-warnings|fail-on-flaky-tests)\b/;

/** The readings with only the problems that can have made the command fail. */
export function withoutHarmlessWarnings(
  readings: LocatedReading[],
  scripts: Script[],
): LocatedReading[] {
  const errors = readings.map((reading) => ({
    ...reading,
    problems: reading.problems.filter(({ isWarning }) => !isWarning),
  }));
  const hasErrors = errors.some(({ problems }) => problems.length > 0);
  return !hasErrors && scripts.some(({ text }) => DENIES_WARNINGS.test(text)) ? readings : errors;
}

/** Errors first, and each once: reporters repeat a failure in their summary. */
export function diagnosticsOf(readings: LocatedReading[]): Diagnostic[] {
  const ranked = readings
    .flatMap(({ problems }) => problems)
    .sort((a, b) => Number(a.isWarning ?? false) - Number(b.isWarning ?? false))
    .map(({ file, line, rule, message }) => ({ file, line, rule, message }));
  const unique = new Map(ranked.map((diagnostic) => [JSON.stringify(diagnostic), diagnostic]));
  return [...unique.values()].slice(0, MAX_DIAGNOSTICS);
}

export function causesOf(readings: LocatedReading[]): Cause[] {
  const runsTests = ({ tool }: LocatedReading): boolean => tool.runsTests ?? false;
  return [true, false].flatMap((isTest) =>
    diagnosticsOf(readings.filter((reading) => runsTests(reading) === isTest)).map(
      (diagnostic) => ({ ...diagnostic, isTest: isTest && diagnostic.rule !== null }),
    ),
  );
}
