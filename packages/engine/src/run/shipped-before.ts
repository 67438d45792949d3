import { commitsBeyond, resolveCommit, type Git } from "@pawl/git";
import type { Plan } from "@pawl/plan";
import { kindOf } from "../kinds/kind-of.ts";
import type { RunRow } from "../store/runs.ts";
import { listSlices } from "../store/slices.ts";
import type { Store } from "../store/store.ts";
import { listTasks } from "../store/tasks.ts";

/**
 * The plan's open tasks that these runs have brought into a commit. The plan cannot tell, since
 * slices carry no marks, and an issue stays open until the base is pushed.
 */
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
    const landed = listTasks(store, id).filter(({ snapshot }) => snapshot.context.commit !== null);
    const issues = landed.flatMap(
      ({
        spec,
        snapshot: {
          context: { commit },
        },
      }) =>
        commit !== null && kindOf(spec).closes !== null
          ? { mergedIn: commit, members: [{ commit }] }
          : [],
    );
    const ways = [...merged, ...issues];
    if (ways.length === 0) continue;
    const held = await commitsAmong(
      git,
      ways.map(({ mergedIn }) => mergedIn),
      base,
    );
    const commits = new Set<string | null>(
      ways.flatMap(({ mergedIn, members }) =>
        held.has(mergedIn) ? members.map(({ commit }) => commit) : [],
      ),
    );
    for (const { spec, snapshot } of landed)
      if (commits.has(snapshot.context.commit)) hashes.add(spec.hash);
  }
  return plan.tasks.flatMap(({ id, hash, done }) => (!done && hashes.has(hash) ? id : []));
}

/** Those of the commits that `base` holds. One of a branch that was thrown away may be gone altogether. */
async function commitsAmong(
  git: Git,
  commits: readonly string[],
  base: string,
): Promise<Set<string>> {
  const lacking = await commitsBeyond(git, commits, base);
  const held = new Set<string>();
  for (const commit of commits)
    if (!lacking.has(commit) && (await resolveCommit(git, commit)) !== null) held.add(commit);
  return held;
}
