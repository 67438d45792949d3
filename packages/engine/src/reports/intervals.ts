/** A 90% interval. */
export interface Interval {
  low: number;
  high: number;
}

export interface Forecast {
  expected: number;
  /** Null if the sample shows no spread to go by: it has one task, or all are the same. */
  interval: Interval | null;
}

/** The 95th percentile of the normal distribution, and of Student's t with 1 to 4 degrees of freedom. */
const z = 1.644854;
const smallTs = [6.314, 2.92, 2.353, 2.132];

/** Wilson's score interval, which holds for few trials and for a share of 0 or 1. */
export function shareInterval(successes: number, trials: number): Interval {
  const centre = (successes + z ** 2 / 2) / (trials + z ** 2);
  const spread = (successes * (trials - successes)) / trials + z ** 2 / 4;
  const margin = (z * Math.sqrt(spread)) / (trials + z ** 2);
  return {
    low: successes === 0 ? 0 : centre - margin,
    high: successes === trials ? 1 : centre + margin,
  };
}

/** The sum of `count` further values like these, of which there must be some. None is negative. */
export function forecastSum(values: readonly number[], count: number): Forecast {
  const size = values.length;
  const mean = values.reduce((sum, value) => sum + value, 0) / size;
  const expected = mean * count;
  if (values.every((value) => value === values[0])) return { expected, interval: null };
  const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (size - 1);
  // The mean is uncertain, and the further values scatter around it too.
  const margin = studentT(size - 1) * Math.sqrt(variance * (count ** 2 / size + count));
  return { expected, interval: { low: Math.max(0, expected - margin), high: expected + margin } };
}

/** Past the table, the Cornish-Fisher expansion is within 0.005. */
function studentT(freedom: number): number {
  return (
    smallTs[freedom - 1] ??
    z + (z ** 3 + z) / (4 * freedom) + (5 * z ** 5 + 16 * z ** 3 + 3 * z) / (96 * freedom ** 2)
  );
}
