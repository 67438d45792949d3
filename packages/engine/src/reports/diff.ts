import { maskPatch } from "@pawl/contents";
import {
  changedFiles,
  mergeCommits,
  patchBetween,
  readBranch,
  resolveCommit,
  type Git,
} from "@pawl/git";
import type { Home } from "../home.ts";
import type { LoggedEvent } from "../machines/run-events.ts";
import type { Task } from "../machines/task.ts";
import { attemptRequestId, changeRef } from "../ports/request-ids.ts";
import { listEvents } from "../store/events.ts";
import type { RunRow } from "../store/runs.ts";
import type { Store } from "../store/store.ts";
import { readBranchLine } from "./branch.ts";
import { readLateFindings } from "./late-findings.ts";

export interface Diff {
  from: string;
  to: string;
  /** Bytes, since a text file may be in any encoding. */
  patch: () => AsyncIterable<Buffer>;
  files: string[];
}

/** All that the run branch adds; or a task's commit, else the last change that it had. */
export async function readDiff(
  { home, store }: { home: Home; store: Store },
  git: Git,
  row: RunRow,
  task?: Task,
): Promise<Diff> {
  if (task === undefined) {
    const { from, tip } = await readBranchLine(git, row);
    return diffBetween(git, from, tip);
  }

  const { commit, attempt: last } = task.snapshot.context;
  if (commit !== null) return diffOfCommit(git, commit);
  for (let attempt = last; attempt > 0; attempt--) {
    const id = attemptRequestId(row.id, task.id, attempt);
    const kept = await resolveCommit(git, changeRef(id));
    if (kept === null) continue;
    const events = listEvents(store, row.id, { taskId: task.id });
    return safeToShow(await diffOfCommit(git, kept), { attempt, logs: home.logs(id) }, events);
  }
  const tip = (await readBranch(git, row.branch))?.commit ?? row.tip ?? row.baseCommit;
  return diffBetween(git, tip, tip);
}

/** Null unless it is on the run branch. Of a merge of the base, only what git would not have done by itself. */
export async function readCommitDiff(git: Git, row: RunRow, id: string): Promise<Diff | null> {
  const found = (await readBranchLine(git, row)).commits.find(({ commit }) => commit === id);
  if (!found) return null;
  const [ours, theirs] = found.parents;
  if (!found.mergesBase || !ours || !theirs) return diffOfCommit(git, id);
  return diffBetween(git, (await mergeCommits(git, ours, theirs)).tree, id);
}

/** An attempt's diff without its secrets. One that has passed stays byte for byte. */
export function safeToShow(
  diff: Diff,
  { attempt, logs }: { attempt: number; logs: string },
  events: readonly LoggedEvent[],
): Diff {
  const own = events.filter((event) => "attempt" in event && event.attempt === attempt);
  const work = own.find((event) => event.type === "attempt.worked") ?? readLateFindings(logs);
  const hasPassed = own.some(({ type }) => type === "candidate.passed");
  if (hasPassed && !work?.leaks) return diff;
  if (!work) return withheld(diff);
  const patch = (): AsyncIterable<Buffer> => maskPatch(diff.patch(), work.leaks ?? []);
  return { ...diff, patch, files: work.change?.files ?? diff.files };
}

/** For a change that was saved after a crash. Only the run knows the secrets to search it for. */
function withheld(diff: Diff): Diff {
  async function* patch(): AsyncGenerator<Buffer> {
    yield Buffer.from(
      `(This change has not been searched for secrets. \`git show ${diff.to}\` prints it as it is.)\n`,
    );
  }
  return { ...diff, patch, files: [] };
}

export async function diffOfCommit(git: Git, commit: string): Promise<Diff> {
  return diffBetween(git, (await resolveCommit(git, `${commit}^`)) ?? commit, commit);
}

async function diffBetween(git: Git, from: string, to: string): Promise<Diff> {
  const files = await changedFiles(git, from, to);
  return { from, to, patch: () => patchBetween(git, from, to), files };
}
