import { variantName } from "../trial/strategy.ts";
import { MEASURES } from "./figures.ts";
import type { Report, Row } from "./report.ts";
import { differenceOf } from "./statistics.ts";

export interface Finding {
  pair: string;
  statements: string[];
}

/** Compares the rows that differ in one thing only: the strategy or the model. */
export function findings({ rows }: Report): Finding[] {
  return rows.flatMap((a, index) =>
    rows
      .slice(index + 1)
      .filter((b) => a.model === b.model || a.strategy === b.strategy)
      .map((b) => ({
        pair: `${variantName(a)} against ${variantName(b)}`,
        statements: compare(a, b),
      })),
  );
}

function compare(a: Row, b: Row): string[] {
  const statements = MEASURES.flatMap(({ key, title, write }) => {
    const [ours, theirs] = [a.spreads[key], b.spreads[key]];
    if (!ours || !theirs) return [];
    const difference = differenceOf(ours, theirs);
    if (difference.kind === "untested")
      return "One trial shows no spread, so any difference may be noise. Use more --trials.";

    const { by } = difference;
    const gap = by === 0 ? "the same" : `${write(Math.abs(by))} ${by > 0 ? "higher" : "lower"}`;
    if (difference.kind === "steady")
      return `${title}: ${gap} in every trial${by === 0 ? "" : "; with no spread, the noise is unknown"}.`;
    const side = difference.kind === "noise" ? "within" : "beyond";
    return `${title}: ${gap} on average, which is ${side} the noise (±${write(difference.margin)}).`;
  });
  return [...new Set(statements)];
}
