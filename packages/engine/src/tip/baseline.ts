import { fileChanges, resolveCommit } from "@pawl/git";
import type { ActiveRun } from "../run/active-run.ts";
import { findBaseline, saveBaseline } from "../store/baselines.ts";
import { listOf } from "../ladder/ratchet.ts";
import { afterRenames, beyond, countOf, unguardedIn, type Tally } from "../ladder/tally.ts";

/** The failures that a commit on top of `parent` may have. */
export async function allowedOn(
  { git, baseline }: ActiveRun,
  parent: string,
  commit: string,
): Promise<Tally> {
  return afterRenames(baseline ?? {}, await fileChanges(git, parent, commit));
}

/** The stored baseline, as it reads in a later commit. */
export async function baselineAt(
  { git, store }: Pick<ActiveRun, "git" | "store">,
  runId: string,
  commit: string,
): Promise<Tally | null> {
  const stored = findBaseline(store, runId);
  if (!stored) return null;
  const from = await resolveCommit(git, stored.commit);
  return afterRenames(stored.tally, from ? await fileChanges(git, from, commit) : []);
}

/** Makes it what later commits are held to. What it has beyond `known` is reported, and counted in the result. */
export function keepBaseline(
  run: ActiveRun,
  commit: string,
  tally: Tally,
  known: Tally | null,
): number {
  const { record } = run;
  const adopted = Object.entries(known ? tally : {}).flatMap(([command, { failures }]) => {
    const before = known?.[command]?.failures;
    return before === null ? [] : beyond(before ?? [], failures ?? []);
  });
  const counts = { failures: countOf(tally), unguarded: unguardedIn(tally) };
  const shown = record.row.snapshot.context.ratchet;
  record.write(() => {
    saveBaseline(run.store, { runId: record.id, commit, tally });
    if (adopted.length > 0)
      record.notice(
        "warning",
        `The ratchet adopts failures that no task has made (${adopted.length}):\n${listOf(adopted, 5)}`,
      );
    for (const rung of counts.unguarded.filter((name) => !shown?.unguarded.includes(name)))
      record.notice(
        "warning",
        `The ${rung} rung is red, and its failures cannot be read from its output. It guards nothing until it first turns green.`,
      );
    if (shown?.failures !== counts.failures || shown.unguarded.join() !== counts.unguarded.join())
      record.sendToRun({ type: "run.ratcheted", ...counts });
  });
  run.baseline = tally;
  return adopted.length;
}
