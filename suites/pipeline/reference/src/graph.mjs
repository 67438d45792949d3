import { InputError } from "./input-error.mjs";

/** For each id, the ids that it needs, directly or not. Throws on unknown needs and cycles. */
export function findAncestors(jobs) {
  const byId = new Map(jobs.map((job) => [job.id, job]));
  const ancestors = new Map();
  const visit = (id, trail) => {
    if (ancestors.has(id)) return ancestors.get(id);
    if (!byId.has(id)) throw new InputError(`job ${trail.at(-1)} needs ${id}, which is no job`);
    if (trail.includes(id)) {
      throw new InputError(`cycle: ${[...trail.slice(trail.indexOf(id)), id].join(" -> ")}`);
    }
    const found = byId.get(id).needs.flatMap((need) => [need, ...visit(need, [...trail, id])]);
    ancestors.set(id, [...new Set(found)]);
    return ancestors.get(id);
  };
  for (const { id } of jobs) visit(id, []);
  return ancestors;
}

/** The named jobs and their ancestors; every job if none is named. */
export function select(jobs, ids) {
  if (ids.length === 0) return jobs;
  const kept = ids.flatMap((id) => {
    const job = jobs.find((candidate) => candidate.id === id);
    if (!job) throw new InputError(`--only names ${id}, which is no job`);
    return [id, ...job.ancestors];
  });
  return jobs.filter(({ id }) => kept.includes(id));
}

export function stages(jobs) {
  const result = [];
  const placed = new Set();
  while (placed.size < jobs.length) {
    const ready = jobs.filter(
      ({ id, needs }) => !placed.has(id) && needs.every((need) => placed.has(need)),
    );
    for (const { id } of ready) placed.add(id);
    result.push(ready.map(({ id }) => id));
  }
  return result;
}
