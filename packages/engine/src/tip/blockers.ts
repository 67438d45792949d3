import { readBranch, writeCommit } from "@pawl/git";
import { withoutSecrets } from "../contents/mask.ts";
import type { ActiveRun } from "../run/active-run.ts";
import { shortList } from "../text.ts";
import { readLog, withFiles } from "../sources/bookkeeping.ts";
import { moveBranch } from "./branch.ts";
import { appendEntries, blockedEntry } from "../sources/progress-log.ts";
import { bookkeepingMessage } from "./trailers.ts";

/** Adds the blocked tasks to the progress log, in a commit that holds nothing else. */
export async function recordBlockers(run: ActiveRun): Promise<void> {
  const { git, record } = run;
  const file = run.bookkeeping.log;
  const blocked = record.tasks.filter((task) => task.snapshot.context.blocked !== null);
  if (file === null || blocked.length === 0) return;
  const branch = await readBranch(git, record.row.branch);
  if (branch?.commit !== record.tip) return;

  const log = await readLog(run.repository, record.tip, file);
  const lines = new Set(log.toString().split(/\r?\n/));
  const news = blocked
    .map((task) => ({
      id: task.id,
      entry: withoutSecrets(blockedEntry(task, run.clock()), run.secrets()),
    }))
    .filter(({ entry }) => !lines.has(entry.slice(0, entry.indexOf("\n"))));
  if (news.length === 0) return;

  const content = appendEntries(
    log,
    file,
    news.map(({ entry }) => entry),
  );
  const commit = await writeCommit(git, run.author, {
    tree: await withFiles(git, record.tip, new Map([[file, content]])),
    parents: [record.tip],
    message: bookkeepingMessage(
      record.id,
      `Record what blocks ${shortList(
        news.map(({ id }) => id),
        3,
      )}`,
    ),
  });
  if (await moveBranch(run, branch, commit)) record.update({ tip: commit });
}
