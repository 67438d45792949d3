import { existsSync } from "node:fs";
import { lstat, readdir } from "node:fs/promises";
import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import {
  discard,
  Git,
  readBranch,
  readRefs,
  removeDrafts,
  updateRefs,
  withoutGitLocation,
  type Repository,
} from "@pawl/git";
import type { Environment } from "@pawl/process";
import type { Home } from "../home.ts";
import type { Clock } from "../ports/clock.ts";
import { hasLiveOwner } from "../store/ownership.ts";
import { changeRef } from "../ports/request-ids.ts";
import type { ProposalRow } from "../store/proposals.ts";
import { findRun, listRuns, type RunRow } from "../store/runs.ts";
import type { Store } from "../store/store.ts";
import { collectFromService, type CollectedFromService, type IdleRun } from "./gc-service.ts";

export interface Collected extends CollectedFromRuns {
  service: CollectedFromService;
}

interface CollectedFromRuns {
  runs: { id: string; branch: string; project: string; refs: number; logs: string | null }[];
  worktrees: string[];
  bytes: number;
}

interface Place {
  home: Home;
  store: Store;
  clock: Clock;
  env: Environment;
  worktreesOf: (repository: Repository) => IdleWorktrees;
}

/** A project's worktrees that no living process uses. */
interface IdleWorktrees {
  /** Removes them, unless it is a dry run. Either way, `visit` first sees the folders of each. */
  collect(visit: (folders: [string, ...string[]]) => Promise<void>, dryRun: boolean): Promise<void>;
}

/** A merge or a planner belongs to no live run, and may still need a younger draft. */
const draftsInUseMs = 24 * 60 * 60_000;

/** Removes what the finished among these runs and proposals have left. Branches and history stay. */
export async function collectGarbage(
  place: Place,
  { runs: rows, proposals }: { runs: readonly RunRow[]; proposals: readonly ProposalRow[] },
  dryRun: boolean,
): Promise<Collected> {
  const collected: CollectedFromRuns = { runs: [], worktrees: [], bytes: 0 };
  const idle: IdleRun[] = [];
  for (const commonDir of new Set(rows.map((row) => row.repository))) {
    // The git folder outlasts a linked checkout, and is all that is needed here.
    // The user's trust names the checkout, and git would not know this folder for a part of it.
    const trust = [`safe.directory=${commonDir}`, "safe.bareRepository=all"];
    const git = new Git(commonDir, withoutGitLocation(place.env)).at(commonDir, {}, trust);
    const repository = { root: commonDir, commonDir, gitDir: commonDir, git };
    const all = listRuns(place.store, commonDir);
    const finished: RunRow[] = [];
    for (const run of all) if (await isFinished(place, repository, run)) finished.push(run);

    const sweep = { ...place, repository, dryRun, collected };
    // The pool is shared. It goes first, since it may hold a change that belongs under a ref.
    if (finished.length === all.length) {
      await collectPool(sweep);
      if (!dryRun) await removeDrafts(place.home.drafts(commonDir), place.clock() - draftsInUseMs);
    }
    for (const run of finished.filter(({ id }) => rows.some((row) => row.id === id))) {
      await collectRun(sweep, run);
      idle.push({ row: run, isThrownAway: await isThrownAway(repository, run) });
    }
  }
  const runs = idle.filter(({ row }) => isUntouched(place.store, row));
  return { ...collected, service: collectFromService(place, { runs, proposals }, dryRun) };
}

/** One project's part of a collection. Its steps add to `collected`. */
interface Sweep extends Place {
  repository: Repository;
  dryRun: boolean;
  collected: CollectedFromRuns;
}

function collectPool({ worktreesOf, repository, dryRun, collected }: Sweep): Promise<void> {
  return worktreesOf(repository).collect(async (folders) => {
    collected.worktrees.push(folders[0]);
    for (const folder of folders) collected.bytes += await sizeOf(folder);
  }, dryRun);
}

async function collectRun(
  { home, store, repository: { git, commonDir }, dryRun, collected }: Sweep,
  run: RunRow,
): Promise<void> {
  const { id, branch, checkout } = run;
  const refs = existsSync(commonDir) ? await readRefs(git, [changeRef(`${id}/`)]) : [];
  const logs = existsSync(home.logs(id)) ? home.logs(id) : null;
  const bytes = await sizeOf(home.logs(id));
  if ((refs.length === 0 && logs === null) || !isUntouched(store, run)) return;

  collected.runs.push({ id, branch, project: checkout, refs: refs.length, logs });
  collected.bytes += bytes;
  if (dryRun) return;
  discard(home.logs(id));
  // All or none: a new owner has changed its ref, and another `gc` has removed them.
  const removals = refs.map(({ name, id: from }) => ({ remove: name, from }));
  if (removals.length > 0)
    await updateRefs(git, "gc", removals).catch(async (error: unknown) => {
      if (isDeepStrictEqual(await readRefs(git, [changeRef(`${id}/`)]), refs)) throw error;
    });
}

/** Whoever starts, queues or steers a run takes a new epoch. */
function isUntouched(store: Store, { id, epoch }: RunRow): boolean {
  return findRun(store, id)?.epoch === epoch;
}

/** A stopped or blocked run may go on tomorrow, unless its branch or its project is gone. */
async function isFinished(
  { clock }: Place,
  { git, commonDir }: Repository,
  run: RunRow,
): Promise<boolean> {
  if (hasLiveOwner(run, clock())) return false;
  if (run.state === "complete" || run.state === "cancelled" || !existsSync(commonDir)) return true;
  return run.state !== "queued" && (await readBranch(git, run.branch)) === null;
}

/** A run that has yet to start has no branch either, but will cut one. */
async function isThrownAway({ git, commonDir }: Repository, run: RunRow): Promise<boolean> {
  if (!existsSync(commonDir)) return true;
  return run.tip !== null && (await readBranch(git, run.branch)) === null;
}

async function sizeOf(file: string): Promise<number> {
  const stats = await lstat(file).catch(() => null);
  if (!stats?.isDirectory()) return stats?.size ?? 0;
  const names = await readdir(file).catch(() => []);
  const sizes = await Promise.all(names.map((name) => sizeOf(path.join(file, name))));
  return sizes.reduce((sum, size) => sum + size, 0);
}
