import { withoutSecrets } from "@pawl/contents";
import {
  changedFiles,
  readBranch,
  resolveCommit,
  writeCommit,
  type Author,
  type Git,
  type Repository,
} from "@pawl/git";
import type { Secret } from "@pawl/process";
import { blockersDraft } from "../messages/drafts.ts";
import { asRefusal, MessageRefused, type Messages } from "../messages/messages.ts";
import type { Clock } from "../ports/clock.ts";
import { readLog, withFiles } from "../sources/bookkeeping.ts";
import { appendEntries, blockedEntry } from "../sources/progress-log.ts";
import type { TipParts } from "./parts.ts";
import type { Tip } from "./tip.ts";

interface Parts extends Pick<TipParts, "record" | "bookkeeping"> {
  repository: Repository;
  tip: Tip;
  author: Author;
  messages: Messages;
  clock: Clock;
  secrets: () => Secret[];
}

/** Adds the blocked tasks to the progress log, in a commit that holds nothing else. */
export async function recordBlockers(parts: Parts): Promise<void> {
  const { repository, record, bookkeeping, tip, author, clock, secrets } = parts;
  const { git } = repository;
  const file = bookkeeping.log;
  const blocked = record.tasks.filter((task) => task.snapshot.context.blocked !== null);
  if (file === null || blocked.length === 0) return;
  const branch = await readBranch(git, record.row.branch);
  // A kill may have come between that commit's landing and the record of it.
  if (branch && (await changesOnly(git, file, record.tip, branch.commit)))
    record.update({ tip: branch.commit });
  if (branch?.commit !== record.tip) return;

  const log = await readLog(repository, record.tip, file);
  const lines = new Set(log.toString().split(/\r?\n/));
  const news = blocked
    .map((task) => ({
      id: task.id,
      entry: withoutSecrets(blockedEntry(task, clock()), secrets()),
    }))
    .filter(({ entry }) => !lines.has(entry.slice(0, entry.indexOf("\n"))));
  if (news.length === 0) return;

  const [ids, entries] = [news.map(({ id }) => id), news.map(({ entry }) => entry)];
  const draft = blockersDraft(record.id, ids, file);
  const message = await parts.messages.word(draft, record).catch(asRefusal);
  if (message instanceof MessageRefused)
    return record.notice("warning", `The blockers are not added to ${file}. ${message.message}`);
  const content = appendEntries(log, file, entries);
  const commit = await writeCommit(git, author, {
    tree: await withFiles(git, record.tip, new Map([[file, content]])),
    parents: [record.tip],
    message,
  });
  await tip.landBookkeeping(commit);
}

async function changesOnly(
  git: Git,
  file: string,
  parent: string,
  commit: string,
): Promise<boolean> {
  if (commit === parent || (await resolveCommit(git, `${commit}^`)) !== parent) return false;
  return (await changedFiles(git, parent, commit)).every((changed) => changed === file);
}
