import { commitsBeyond, type Git } from "@pawl/git";
import type { Plan } from "@pawl/plan";
import type { RunRow } from "../store/runs.ts";
import { listSlices } from "../store/slices.ts";
import type { Store } from "../store/store.ts";
import { listTasks } from "../store/tasks.ts";

/** The plan's open tasks that these runs have shipped into a commit. Slices carry no marks, so the plan cannot tell. */
export async function shippedBefore(
  { git, store }: { git: Git; store: Store },
  runs: readonly RunRow[],
  plan: Plan,
  base: string,
): Promise<string[]> {
  const hashes = new Set<string>();
  for (const { id } of runs) {
    const merged = listSlices(store, id).flatMap(({ snapshot: { context } }) =>
      context.mergedIn === null ? [] : { mergedIn: context.mergedIn, members: context.members },
    );
    if (merged.length === 0) continue;
    const merges = merged.map(({ mergedIn }) => mergedIn);
    const lacking = await commitsBeyond(git, merges, base);
    const commits = new Set<string | null>(
      merged.flatMap(({ mergedIn, members }) =>
        lacking.has(mergedIn) ? [] : members.map(({ commit }) => commit),
      ),
    );
    for (const { spec, snapshot } of listTasks(store, id))
      if (commits.has(snapshot.context.commit)) hashes.add(spec.hash);
  }
  return plan.tasks.flatMap(({ id, hash, done }) => (!done && hashes.has(hash) ? id : []));
}
