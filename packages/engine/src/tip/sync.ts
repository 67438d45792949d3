import { PawlError } from "@pawl/errors";
import {
  fetchBase,
  isAncestor,
  pawlAuthor,
  resolveBase,
  syncRef,
  writeCommit,
  type Merge,
} from "@pawl/git";
import { withLabels } from "./conflicts.ts";
import { branchTip } from "./find-tip.ts";
import { mergeBranches } from "./merge-branches.ts";
import { moveBranch } from "./branch.ts";
import { pushOrWarn } from "./push.ts";
import { branchWithoutStrays } from "./stray-move.ts";
import { climbItsLadder } from "../ladder/climb-commit.ts";
import { allowedOn, keepBaseline } from "./baseline.ts";
import { ratchetMerge } from "../ladder/ratchet-merge.ts";
import type { ActiveRun } from "../run/active-run.ts";
import type { Synced } from "../machines/run-events.ts";
import { addOwnTask } from "../kinds/own-task.ts";
import { missingStop } from "../machines/stop.ts";
import { isSettled } from "../machines/task.ts";
import { oneLine } from "../text.ts";
import { adoptTip } from "./adopt.ts";
import { wholeTip } from "./climbed.ts";
import { describeConflict, describeRedMerge } from "./sync-problem.ts";

/** Brings the base into the run branch if the result verifies, and else has an agent do it. */
export async function sync(run: ActiveRun): Promise<void> {
  const { record } = run;
  let synced: Synced | null = null;
  while (synced === null && !run.signal.aborted) synced = await trySync(run);
  // One that came by the clock and found nothing is no news.
  const isNews = synced?.result === "merged" || synced?.result === "failed";
  if (synced && (isNews || record.row.snapshot.context.syncAsked))
    record.sendToRun({ type: "run.synced", ...synced });
}

/** Where an attempt at a merge starts: both sides, with the conflicts marked in the files. */
export async function mergeToMend(run: ActiveRun, tip: string, base: string): Promise<string> {
  const { tree } = await mergeInBase(run, tip, base);
  const draft = { tree, parents: [tip, base], message: "A merge to mend" };
  return writeCommit(run.git, pawlAuthor, draft);
}

/** What `git merge BASE` would make on the run branch. */
async function mergeInBase(
  { git, bookkeeping, record }: ActiveRun,
  tip: string,
  base: string,
): Promise<Merge> {
  const merge = await mergeBranches(git, bookkeeping, record.tasks, [base, tip], "runs");
  const names = new Map([
    [tip, record.row.branch],
    [base, oneLine(record.row.base)],
  ]);
  return withLabels(git, merge, names);
}

/** Null if it has to be tried again. */
async function trySync(run: ActiveRun): Promise<Synced | null> {
  const { git, record } = run;
  const open = record.tasks.find((task) => task.spec.merges && !isSettled(task));
  if (open) return { result: "task", task: open.id };
  const base = await fetchedBase(run);
  if (base instanceof PawlError) return { result: "failed", message: base.message };
  const tip = await branchTip(run);
  if (await isAncestor(git, base, tip)) {
    if (await isAncestor(git, record.row.baseCommit, base)) record.update({ baseCommit: base });
    return { result: "up-to-date" };
  }
  // The ratchet has to know how the tip stands. Otherwise the merge may be what mends a red one.
  if (tip !== record.tip || (run.settings.ratchet && tip !== run.climbed?.commit)) {
    await adoptTip(run, tip);
    return null;
  }

  const merge = await mergeInBase(run, tip, base);
  const { tree, conflicts } = merge;
  if (conflicts.length > 0) {
    const problem = await describeConflict(run, merge, [base, tip]);
    return run.signal.aborted ? null : handToAgent(run, base, problem, conflicts);
  }
  const message = `Merge ${oneLine(record.row.base, 80)} into ${record.row.branch}\n\nPawl-Sync: ${record.id}`;
  const commit = (await isAncestor(git, tip, base))
    ? base
    : await writeCommit(git, run.author, { tree, parents: [tip, base], message });
  return landMerge(run, commit, [base, tip]);
}

async function landMerge(
  run: ActiveRun,
  commit: string,
  [base, tip]: [string, string],
): Promise<Synced | null> {
  const { git, record } = run;
  const known = await allowedOn(run, tip, commit);
  const verdict = await ratchetMerge(
    git,
    (other) => climbItsLadder(run, other),
    commit,
    [base, tip],
    known,
  );
  if (verdict.kind === "interrupted") return null;
  if (verdict.kind === "red") {
    const { failure } = verdict;
    if (failure.kind === "rung" && failure.missing) throw missingStop(failure);
    const problem = await describeRedMerge(run, commit, verdict, known);
    return run.signal.aborted ? null : handToAgent(run, base, problem, []);
  }

  const branch = await branchWithoutStrays(run);
  if (branch.commit !== tip || !(await moveBranch(run, branch, commit))) return null;
  await syncRef(run.repository, `refs/heads/${record.row.branch}`);
  record.update({ tip: commit, baseCommit: base });
  const adopted = run.settings.ratchet
    ? keepBaseline(run, commit, verdict.findings.tally, known)
    : 0;
  run.climbed = wholeTip(commit, verdict.checks);
  await pushOrWarn(run);
  return { result: "merged", commit, adopted };
}

function handToAgent(run: ActiveRun, merges: string, problem: string, files: string[]): Synced {
  const { base, branch } = run.record.row;
  const task = addOwnTask(run, "sync", {
    title: `Merge ${base} into the run branch`,
    description: `This worktree holds ${base} merged into ${branch}. \`git log HEAD^1..HEAD^2\` shows what has come in.\n\n${problem}`,
    acceptanceCriteria: ["No conflict marker is left", "What both sides did still stands"],
    files,
    merges,
  });
  run.record.notice(
    "warning",
    `${base} cannot be merged as it is, so ${task} is added. ${problem}`,
  );
  return { result: "task", task };
}

/** A remote that is out of reach tonight is no reason to stop the run. */
async function fetchedBase({ git, record }: ActiveRun): Promise<string | PawlError> {
  try {
    await fetchBase(git, record.row.base);
    return await resolveBase(git, record.row.base);
  } catch (error) {
    if (error instanceof PawlError) return error;
    throw error;
  }
}
