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
  const present = new Set(history.map(({ commit }) => commit));
  // Those that still hold, of the commits that are newer than the one at hand. The oldest comes first.
  const reverts: (Landed | Revert)[] = [];
  for (const entry of history) {
    const revert = reverts.find((newer) => takesBack(newer, entry, present));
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

/** By the commits that it names or, if a rebase has replaced those, by the task's id. */
function takesBack(
  newer: Landed | Revert,
  older: Landed | Revert,
  present: ReadonlySet<string>,
): boolean {
  const commits = "reverts" in newer ? newer.reverts : (newer.undoes?.commits ?? []);
  if (commits.some((id) => older.commit.startsWith(id))) return true;
  if (commits.some((id) => present.has(id))) return false;
  if (!("runId" in newer && "runId" in older) || newer.runId !== older.runId) return false;
  return [older.task?.id, older.added?.revises].includes(newer.undoes?.id ?? "");
}

/** The commits of these runs, and of the ids that the same run has had, which show where one undoes another's task. */
function lineageOf(
  history: readonly (Landed | Revert)[],
  runIds: Iterable<string | undefined>,
): Landed[] {
  const landed = history.filter((entry) => "runId" in entry);
  const runOf = new Map(landed.map(({ commit, runId }) => [commit, runId]));
  const links = landed.flatMap(
    ({ runId, undoes }) => undoes?.commits.map((commit) => [runId, runOf.get(commit)]) ?? [],
  );
  const ids = new Set(runIds);
  for (const id of ids)
    for (const link of links)
      if (id !== undefined && link.includes(id)) link.forEach((other) => ids.add(other));
  return landed.filter(({ runId }) => ids.has(runId));
}

/**
 * For a run that has no database: its commits on a branch, if that has this plan's work. `news` are
 * those that the base lacks. Older runs, which the base already holds, do not count.
 */
export function earlierCommits(
  history: readonly (Landed | Revert)[],
  news: readonly (Landed | Revert)[],
  specs: readonly TaskSpec[],
): Landed[] {
  const last = history.find((entry) => "runId" in entry);
  const own = lineageOf(
    history,
    [last, ...news].map((entry) => (entry && "runId" in entry ? entry.runId : undefined)),
  );
  return matchLanded(specs, own).size > 0 ? own : [];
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
  const whose = from === null ? "earlier" : adopts ? "new" : "own";
  return () =>
    record.write(() => {
      storeHistory(record, { history, news }, { whose, verify: inputs.plan.verify });
      inputs.apply();
    });
}

/** `whose` says which commits under other run ids may be this run's: none, those among the `news`, or all of an earlier run of its plan. */
export function storeHistory(
  record: RunRecord,
  { history, news }: Record<"history" | "news", readonly (Landed | Revert)[]>,
  { whose = "own", verify }: { whose?: "own" | "new" | "earlier"; verify: string[] },
): void {
  const specs = (): TaskSpec[] => record.tasks.map(({ spec }) => spec);
  const adopted =
    whose === "earlier"
      ? earlierCommits(history, news, specs()).map(({ commit }) => commit)
      : matchLanded(
          specs(),
          whose === "new" ? news.filter((entry) => "runId" in entry) : [],
        ).values();
  const known = new Set([
    ...adopted,
    ...record.tasks.map(({ snapshot }) => snapshot.context.commit),
  ]);
  // A rebuilt run may have had several ids.
  const runIds = history.flatMap((entry) =>
    "runId" in entry && known.has(entry.commit) ? entry.runId : [],
  );
  const own = lineageOf(history, [record.id, ...runIds]);
  for (const entry of own.toReversed()) restoreAdded(record, entry, verify);

  const [found, takenBack] = [matchLanded(specs(), own), takenBackIn(history)];
  for (const { id, snapshot } of record.tasks) {
    const { commit: stored } = snapshot.context;
    for (const commit of new Set([stored, found.get(id) ?? null])) {
      if (commit === null) continue;
      const how = takenBack.get(commit);
      if (how) record.send(id, undoneEvent(commit, how));
      else if (commit !== stored) record.send(id, { type: "task.found-done", commit });
    }
  }
}

/** A task that is in no plan is known only from its commit. */
function restoreAdded(record: RunRecord, { task, added }: Landed, verify: string[]): void {
  if (!task || !added || record.task(task.id)) return;
  const given = { ...task, text: added.text };
  const parent = record.task(added.revises ?? "");
  record.addTask(parent ? revisionSpec(given, parent.spec) : addedSpec(given, verify));
}
