export async function timed(action) {
  const start = performance.now();
  await action();
  return performance.now() - start;
}

export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
}

/** Runs the measures in turns, so that a slow moment hits them alike, and gives each one's median. */
export async function medians(rounds, ...measures) {
  const samples = measures.map(() => []);
  for (let round = 0; round < rounds; round++)
    for (const [index, measure] of measures.entries()) samples[index].push(await measure());
  return samples.map((values) => percentile(values, 0.5));
}

export function duration(ms) {
  return ms < 1000 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(2)} s`;
}

/** A row for a time that may be at most so many times its baseline. */
export function ratioRow(workload, baselineMs, pawlMs, most) {
  const ratio = pawlMs / baselineMs;
  return {
    workload,
    baseline: duration(baselineMs),
    pawl: duration(pawlMs),
    result: `${ratio.toFixed(2)} ×`,
    target: `${most} ×`,
    met: ratio <= most,
  };
}
