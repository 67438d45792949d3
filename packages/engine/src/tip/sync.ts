import { PawlError } from "@pawl/errors";
import {
  fetchBase,
  isAncestor,
  pawlAuthor,
  resolveBase,
  writeCommit,
  type Author,
  type Git,
  type Merge,
} from "@pawl/git";
import { oneLine } from "@pawl/process";
import type { Starts } from "../kinds/kind.ts";
import { mergeSpec, openMerge } from "../kinds/merge.ts";
import type { Climb } from "../ladder/ladder.ts";
import { ratchetMerge } from "../ladder/ratchet-merge.ts";
import type { Synced } from "../machines/run-events.ts";
import { missingStop } from "../machines/stop.ts";
import { syncDraft } from "../messages/drafts.ts";
import { asRefusal, MessageRefused, type Messages } from "../messages/messages.ts";
import type { RunView } from "../store/record.ts";
import { mergeBranches, withLabels } from "./merge-branches.ts";
import type { TipParts } from "./parts.ts";
import { removedFromBase } from "./removed.ts";
import { revertOnto } from "./revert.ts";
import { describeConflict, describeRedMerge } from "./sync-problem.ts";
import type { Tip } from "./tip.ts";

export interface SyncParts extends Pick<
  TipParts,
  "git" | "record" | "settings" | "bookkeeping" | "ladder" | "watch"
> {
  tip: Tip;
  author: Author;
  messages: Messages;
  ancestorOf: AncestorFinder;
}

/** A tree to merge the tip and the base from, where git's own merge base is too old. Else null. */
export type AncestorFinder = (tip: string, base: string) => Promise<string | null>;

/** Brings the base into the run branch if the result verifies, and else has an agent do it. */
export async function sync(parts: SyncParts): Promise<void> {
  const { record, watch } = parts;
  let synced: Synced | null = null;
  while (synced === null && !watch.signal.aborted) synced = await trySync(parts);
  // A sync that nobody asked for, and that changed nothing, is not worth an event.
  const isNews = synced?.result === "merged" || synced?.result === "failed";
  if (synced && (isNews || record.row.snapshot.context.syncAsked))
    record.sendToRun({ type: "run.synced", ...synced });
}

type MergeParts = Pick<SyncParts, "git" | "bookkeeping" | "ancestorOf"> & { record: RunView };

export function startsOf(parts: MergeParts): Starts {
  return {
    async withMerged(tip, base) {
      const { tree } = await mergeInBase(parts, tip, base);
      const draft = { tree, parents: [tip, base], message: "A merge to mend" };
      return writeCommit(parts.git, pawlAuthor, draft);
    },
    async withReverted(tip, commits) {
      const { tree } = await revertOnto(parts.git, parts.bookkeeping, tip, commits);
      return writeCommit(parts.git, pawlAuthor, {
        tree,
        parents: [tip],
        message: "A revert to mend",
      });
    },
  };
}

/** What `git merge BASE` would make on the run branch. */
async function mergeInBase(
  { git, bookkeeping, record, ancestorOf }: MergeParts,
  tip: string,
  base: string,
): Promise<Merge> {
  const ancestor = await ancestorOf(tip, base);
  const merge = await mergeBranches(git, bookkeeping, record.tasks, [base, tip], "runs", ancestor);
  const names = new Map([
    [tip, record.row.branch],
    [base, oneLine(record.row.base)],
  ]);
  return withLabels(git, merge, names);
}

/** Null if it has to be tried again. */
async function trySync(parts: SyncParts): Promise<Synced | null> {
  const { git, record, settings, author } = parts;
  const open = openMerge(record.tasks);
  if (open) return { result: "task", task: open.id };
  const base = await fetchedBase(git, record.row.snapshot.context.shipsTo ?? record.row.base);
  if (base instanceof PawlError) return { result: "failed", message: base.message };
  const tip = await parts.tip.find();
  const removed = await removedFromBase(git, record.row, tip);
  if (removed) return { result: "failed", message: `${removed.message} ${removed.cure}` };
  // A merge that landed just before a crash is adopted first, or it would not be pushed.
  const isKnown = tip === record.tip || (await isAncestor(git, base, record.tip));
  if (isKnown && (await isAncestor(git, base, tip))) {
    if (await isAncestor(git, record.row.baseCommit, base)) record.update({ baseCommit: base });
    return { result: "up-to-date" };
  }
  // Only the ratchet needs a known tip climbed first. Without it, the merge may be what mends a red one.
  if (tip !== record.tip || (settings.ratchet && tip !== parts.tip.facts?.commit)) {
    await parts.tip.adopt(tip);
    return null;
  }

  const merged = await mergeInBase(parts, tip, base);
  const { tree, conflicts } = merged;
  if (conflicts.length > 0) {
    const problem = await describeConflict(parts, parts.tip.baseline, merged, [base, tip]);
    return handToAgent(parts, base, problem, conflicts);
  }
  if (await isAncestor(git, tip, base)) return landIfGreen(parts, base, [base, tip]);
  const draft = syncDraft(record.row, base);
  const message = await parts.messages.word(draft, record, parts.watch.signal).catch(asRefusal);
  if (parts.watch.signal.aborted) return null;
  if (message instanceof MessageRefused)
    return { result: "failed", message: `${message.message}\n${message.cure}` };
  const commit = await writeCommit(git, author, { tree, parents: [tip, base], message });
  return landIfGreen(parts, commit, [base, tip]);
}

async function landIfGreen(
  parts: SyncParts,
  commit: string,
  parents: [base: string, tip: string],
): Promise<Synced | null> {
  const { git, tip, ladder, watch } = parts;
  const known = await tip.baseline.allowedOn(parents[1], commit);
  const climbOn = (other: string): Promise<Climb> => ladder.climb(other, watch);
  const climbed = await ratchetMerge(git, climbOn, commit, parents, known);
  if (climbed.kind === "interrupted") return null;
  if (climbed.kind === "green") return tip.landMerge(commit, parents, climbed, known);
  const { failure } = climbed;
  if (failure.kind === "rung" && failure.missing) throw missingStop(failure);
  return handToAgent(parts, parents[0], await describeRedMerge(parts, commit, climbed, known), []);
}

function handToAgent(
  { record, watch }: SyncParts,
  base: string,
  problem: string,
  conflicts: string[],
): Synced | null {
  if (watch.signal.aborted) return null;
  const { id } = record.addTask(mergeSpec(record.look(), base, problem, conflicts));
  record.notice(
    "warning",
    `${record.row.base} cannot be merged as it is, so ${id} is added. ${problem}`,
  );
  return { result: "task", task: id };
}

/** A remote that is out of reach tonight is no reason to stop the run. */
async function fetchedBase(git: Git, base: string): Promise<string | PawlError> {
  try {
    await fetchBase(git, base);
    return await resolveBase(git, base);
  } catch (error) {
    if (error instanceof PawlError) return error;
    throw error;
  }
}
