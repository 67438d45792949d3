import jStat from "jstat";

export interface Spread {
  n: number;
  mean: number;
  /** The sample's standard deviation. Null for a single value. */
  deviation: number | null;
}

export type Difference =
  | { kind: "untested" }
  /** Neither side varied, so there is no noise to hold the difference against. */
  | { kind: "steady"; by: number }
  | { kind: "noise" | "clear"; by: number; margin: number };

/** Null if any value is unknown, since a mean of the others would be mistaken for the mean of all. */
export function spreadOf(values: readonly (number | null)[]): Spread | null {
  const known = values.filter((value) => value !== null);
  const [first] = known;
  if (first === undefined || known.length < values.length) return null;
  const n = known.length;
  // Measured from the first, so that equal values have a deviation of exactly 0.
  const mean = first + sum(known.map((value) => value - first)) / n;
  const squares = sum(known.map((value) => (value - mean) ** 2));
  return { n, mean, deviation: n < 2 ? null : Math.sqrt(squares / (n - 1)) };
}

/** `a` less `b`, with the margin of Welch's 95% interval. */
export function differenceOf(a: Spread, b: Spread): Difference {
  if (a.deviation === null || b.deviation === null) return { kind: "untested" };
  const by = a.mean - b.mean;
  const [ofA, ofB] = [a.deviation ** 2 / a.n, b.deviation ** 2 / b.n];
  if (ofA + ofB === 0) return { kind: "steady", by };
  const freedom = (ofA + ofB) ** 2 / (ofA ** 2 / (a.n - 1) + ofB ** 2 / (b.n - 1));
  const margin = jStat.studentt.inv(0.975, freedom) * Math.sqrt(ofA + ofB);
  return { kind: Math.abs(by) > margin ? "clear" : "noise", by, margin };
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
