import { runJob, skipped } from "./job.mjs";

/** Runs the jobs as their needs allow, and gives their results in the same order. */
export async function runJobs(jobs, options) {
  const results = new Map();
  const running = new Map();
  let stopped = false;
  const isReady = ({ id, needs }) =>
    !results.has(id) && !running.has(id) && needs.every((need) => results.has(need));

  while (results.size < jobs.length) {
    const job = running.size < options.parallel && jobs.find(isReady);
    if (job) {
      const env = environment(job, results, options.env);
      if (!stopped && job.condition({ job, env, results })) running.set(job.id, runJob(job, env));
      else results.set(job.id, skipped(job));
      continue;
    }
    const result = await Promise.race(running.values());
    running.delete(result.id);
    results.set(result.id, result);
    if (options.failFast && result.status === "failed") stopped = true;
  }
  return jobs.map(({ id }) => results.get(id));
}

function environment(job, results, overrides) {
  const outer = { ...process.env, ...job.sharedEnv, ...overrides };
  const own = job.env.map(([name, expand]) => [name, expand({ job, env: outer, results })]);
  return { ...outer, ...Object.fromEntries(own), ...overrides };
}
