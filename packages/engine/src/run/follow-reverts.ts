import { readBranch, resolveCommit, type Git } from "@pawl/git";
import { isSettled, type Task } from "../machines/task.ts";
import type { Persistence } from "../store/record.ts";
import type { RunRow } from "../store/runs.ts";
import { listTasks } from "../store/tasks.ts";
import { storeHistory, takenBackIn } from "../tip/history.ts";
import { readHistory } from "../tip/trailers.ts";
import { reopen, withUnownedRun } from "./ending.ts";

/** Reopens the tasks that a person has reverted on the branch of a run at rest, so that its status is true before its next start. */
export async function followReverts(
  persistence: Persistence,
  git: Git,
  row: RunRow,
): Promise<void> {
  const { store } = persistence;
  const { id, tip } = row;
  const now = tip === null ? undefined : (await readBranch(git, row.branch))?.commit;
  if (tip === null || now === undefined || now === tip || (await resolveCommit(git, tip)) === null)
    return;
  const news = await readHistory(git, `${tip}..${now}`);
  if (!news.some((entry) => "reverts" in entry)) return;

  const history = await readHistory(git, now);
  const takenBack = takenBackIn(history);
  const isReverted = ({ snapshot: { context } }: Task): boolean =>
    [context.commit, context.undoneBy].some((commit) => takenBack.has(commit ?? ""));
  if (!listTasks(store, id).some(isReverted)) return;
  withUnownedRun(persistence, id, (record) => {
    if (record.tip !== tip) return;
    storeHistory(record, { history, news }, { verify: [] });
    if (!record.tasks.every(isSettled)) reopen(record);
  });
}
