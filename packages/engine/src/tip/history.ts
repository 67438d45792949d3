import { addedSpec } from "../kinds/added.ts";
import { revisionSpec } from "../kinds/revision.ts";
import type { Undo } from "../machines/run-events.ts";
import type { TaskEvent } from "../machines/task-events.ts";
import type { TaskSpec } from "../machines/task.ts";
import type { RunInputs } from "../sources/inputs.ts";
import type { RunRecord } from "../store/record.ts";
import type { TipParts } from "./parts.ts";
import { matchLanded, type Landed, type Revert } from "./trailers.ts";

// The branch is the truth about what has landed, so an undo, a person's revert and a rebuilt
// database all come down to reading its history.

/** What took a task's commit back. */
export interface TakenBack extends Omit<Undo, "id"> {
  by: string;
}

/** The commits of tasks that later commits have taken back. A revert that is itself reverted takes nothing back. */
export function takenBackIn(history: readonly (Landed | Revert)[]): Map<string, TakenBack> {
  const takenBack = new Map<string, TakenBack>();
  // Those that still hold, of the commits that are newer than the one at hand. The oldest comes first.
  const reverts: (Landed | Revert)[] = [];
  for (const entry of history) {
    const revert = reverts.find((newer) => takesBack(newer, entry));
    if (revert === undefined) {
      if ("reverts" in entry || entry.undoes) reverts.unshift(entry);
    } else if ("runId" in entry) {
      const undo = "runId" in revert ? revert.undoes : undefined;
      // A revision goes for good with the task that it follows up.
      const skip = undo ? undo.skip || undo.id !== entry.task?.id : false;
      takenBack.set(entry.commit, { by: revert.commit, why: undo?.why ?? "", skip });
    }
  }
  return takenBack;
}

/** The names serve if the branch has been rebased, and the commits if the run has got a new id. */
function takesBack(newer: Landed | Revert, older: Landed | Revert): boolean {
  const commits = "reverts" in newer ? newer.reverts : (newer.undoes?.commits ?? []);
  if (commits.some((id) => older.commit.startsWith(id))) return true;
  if (!("runId" in newer && "runId" in older) || newer.runId !== older.runId) return false;
  return [older.task?.id, older.added?.revises].includes(newer.undoes?.id ?? "");
}

/** What an undone task's next attempts are told. */
export function undoneEvent(commit: string, { by, why, skip }: TakenBack): TaskEvent {
  const fact = `This task had landed, and the user took it back. \`git show ${commit.slice(0, 12)}\` shows that version.`;
  return {
    type: "task.undone",
    commit: by,
    skip,
    advice: why ? `${fact} The reason: ${why}` : fact,
  };
}

type Parts = Pick<TipParts, "branch" | "record"> & { inputs: Pick<RunInputs, "plan" | "apply"> };

/**
 * Reads what the commits after `from` mean for the tasks, and gives the change to store. With no
 * `from` it reads them all. Storing it twice does no harm. Only with `adopts` may commits under
 * another run's id count as this one's, since a merged base holds other runs' tasks.
 */
export async function followHistory(
  { branch, record, inputs }: Parts,
  from: string | null,
  to: string,
  { adopts = false } = {},
): Promise<() => void> {
  const news = await branch.history(to, from ?? record.row.baseCommit);
  const reachesBack = from === null || news.some((entry) => "reverts" in entry || entry.undoes);
  const history = reachesBack ? await branch.history(to) : news;
  const takenBack = takenBackIn(history);
  const landed = history.filter((entry) => "runId" in entry);
  const specs = (): TaskSpec[] => record.tasks.map(({ spec }) => spec);

  return () =>
    record.write(() => {
      // A rebuilt run may have had several ids.
      const adopted = adopts
        ? matchLanded(
            specs(),
            news.filter((entry) => "runId" in entry),
          ).values()
        : [];
      const known = new Set([
        ...adopted,
        ...record.tasks.map(({ snapshot }) => snapshot.context.commit),
      ]);
      const runIds = new Set(
        landed.filter(({ commit }) => known.has(commit)).map(({ runId }) => runId),
      );
      const own = landed.filter(({ runId }) => runId === record.id || runIds.has(runId));
      for (const entry of own.toReversed()) restoreAdded(record, entry, inputs.plan.verify);

      const found = matchLanded(specs(), own);
      for (const { id, snapshot } of record.tasks) {
        for (const commit of new Set([snapshot.context.commit ?? undefined, found.get(id)])) {
          if (commit === undefined) continue;
          const how = takenBack.get(commit);
          if (how) record.send(id, undoneEvent(commit, how));
          else if (commit !== snapshot.context.commit)
            record.send(id, { type: "task.found-done", commit });
        }
      }
      inputs.apply();
    });
}

/** A task that is in no plan is known only from its commit. */
function restoreAdded(record: RunRecord, { task, added }: Landed, verify: string[]): void {
  if (!task || !added || record.task(task.id)) return;
  const given = { ...task, text: added.text };
  const parent = record.task(added.revises ?? "");
  record.addTask(parent ? revisionSpec(given, parent.spec) : addedSpec(given, verify));
}
