import { existsSync } from "node:fs";
import { lstat, readdir } from "node:fs/promises";
import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import {
  followBranches,
  hasLiveOwner,
  isAsSeen,
  isOut,
  isOver,
  isWhereLastSeen,
  listRuns,
  listSlices,
  projectOf,
  type RunRow,
  type Store,
} from "@pawl/engine";
import { changeRef } from "@pawl/engine/ports";
import {
  discard,
  Git,
  openRepository,
  readBranch,
  readRefs,
  removeDrafts,
  updateRefs,
  withDrafts,
  withoutGitLocation,
  type Repository,
} from "@pawl/git";
import { hasOpenFolder, Pool } from "@pawl/runner";
import type { Parts } from "../parts.ts";
import { nullIfKnown, openFollowed, selectRuns, type RunSelector } from "../select.ts";
import { listProposals, type ProposalRow } from "../store/proposals.ts";
import {
  collectFromService,
  type CollectedFromService,
  type IdleRun,
} from "./service-leftovers.ts";

export interface GcRequest extends RunSelector {
  all?: boolean;
  dryRun?: boolean;
  /** A project that is not where it was last seen has been deleted, and not moved. */
  missing?: boolean;
}

export interface Collected extends CollectedFromRuns {
  /** The checkouts of the projects that were spared because they are not where they were last seen. */
  missing: string[];
  service: CollectedFromService;
}

interface CollectedFromRuns {
  runs: { id: string; branch: string; project: string; refs: number; logs: string | null }[];
  worktrees: string[];
  bytes: number;
}

/** A merge or a planner belongs to no live run, and may still need a younger draft. */
export const draftsInUseMs = 24 * 60 * 60_000;

/** Removes what finished runs have left. Branches and history stay. */
export async function gc(
  parts: Parts,
  { all: everywhere, dryRun = false, missing: takesMissing, ...which }: GcRequest,
): Promise<Collected> {
  // A project that has moved here would else be taken for one that was deleted.
  if (everywhere) await openFollowed(parts, which.cwd).catch(nullIfKnown);
  const rows = everywhere ? listRuns(parts.store) : await selectRuns(parts, which);
  const proposals = everywhere ? listProposals(parts.store) : await selectProposals(parts, which);
  const collected: CollectedFromRuns = { runs: [], worktrees: [], bytes: 0 };
  const idle: IdleRun[] = [];
  const missing = new Set<string>();
  for (const commonDir of new Set(rows.map((row) => row.repository))) {
    const isThere = isWhereLastSeen(parts.home, commonDir);
    if (!isThere && !takesMissing) {
      for (const { id, repository, checkout } of rows)
        if (repository === commonDir && existsSync(parts.home.logs(id))) missing.add(checkout);
      continue;
    }
    const repository = repositoryAt(commonDir, parts.env);
    if (isThere) await followBranches(parts.store, repository);
    const all = listRuns(parts.store, commonDir);
    const sweep = { ...parts, repository, isThere, dryRun, collected };
    const finished: IdleRun[] = [];
    for (const row of all) {
      const run = { row, isThrownAway: await isThrownAway(sweep, row) };
      if (await isFinished(sweep, run)) finished.push(run);
    }

    // The pool is shared. It goes first, since it may hold a change that belongs under a ref.
    if (finished.length === all.length) {
      await collectPool(sweep);
      if (!dryRun) await removeDrafts(parts.home.drafts(commonDir), parts.clock() - draftsInUseMs);
    }
    for (const run of finished.filter(({ row }) => rows.some(({ id }) => id === row.id))) {
      await collectRun(sweep, run);
      idle.push(run);
    }
  }
  const runs = idle.filter(({ row }) => isAsSeen(parts.store, row));
  const service = collectFromService(parts, { runs, proposals }, dryRun);
  return { ...collected, service, missing: [...missing] };
}

/** A linked checkout may be gone, so git is run in the git folder. */
export function repositoryAt(commonDir: string, env: Parts["env"]): Repository {
  // The user's `safe.directory` names only the checkout, so this folder has to be trusted here.
  const trust = [`safe.directory=${commonDir}`, "safe.bareRepository=all"];
  const git = new Git(commonDir, withoutGitLocation(env)).at(commonDir, {}, trust);
  return { root: commonDir, commonDir, gitDir: commonDir, git };
}

/** With the drafts, since a killed attempt may have started from one. */
export function poolOf(parts: Parts, repository: Repository): Pool {
  const drafts = parts.home.drafts(repository.commonDir);
  return new Pool(parts, existsSync(drafts) ? withDrafts(repository, drafts) : repository);
}

/** One project's part of a collection. Its steps add to `collected`. */
interface Sweep extends Parts {
  repository: Repository;
  /** If not, the user has said that it was deleted. */
  isThere: boolean;
  dryRun: boolean;
  collected: CollectedFromRuns;
}

function collectPool(sweep: Sweep): Promise<void> {
  const { repository, dryRun, collected } = sweep;
  return poolOf(sweep, repository).collect(async (folders) => {
    collected.worktrees.push(folders[0]);
    for (const folder of folders) collected.bytes += await sizeOf(folder);
  }, dryRun);
}

async function collectRun(
  { home, store, repository: { git }, isThere, dryRun, collected }: Sweep,
  run: IdleRun,
): Promise<void> {
  const { id, branch, checkout } = run.row;
  const refs = isThere ? await readRefs(git, [changeRef(`${id}/`)]) : [];
  const logs = existsSync(home.logs(id)) ? home.logs(id) : null;
  const bytes = await sizeOf(home.logs(id));
  if ((refs.length === 0 && logs === null) || !isAsSeen(store, run.row)) return;
  // A pass does not own the run, and may have begun since.
  if (isThere && isShipping(store, run)) return;

  collected.runs.push({ id, branch, project: checkout, refs: refs.length, logs });
  collected.bytes += bytes;
  if (dryRun) return;
  discard(home.logs(id));
  // This removes nothing if a new owner has changed its ref, or another `gc` came first. Neither is an error.
  const removals = refs.map(({ name, id: from }) => ({ remove: name, from }));
  if (removals.length > 0)
    await updateRefs(git, "gc", removals).catch(async (error: unknown) => {
      if (isDeepStrictEqual(await readRefs(git, [changeRef(`${id}/`)]), refs)) throw error;
    });
}

/** A stopped or blocked run may go on tomorrow, unless its branch or its project is gone. */
async function isFinished(
  { clock, home, store, repository: { git }, isThere }: Sweep,
  run: IdleRun,
): Promise<boolean> {
  const { row } = run;
  if (hasLiveOwner(row, clock()) || (await hasOpenFolder(home, row.id))) return false;
  if (!isThere) return true;
  if (isShipping(store, run)) return false;
  if (row.state === "complete" || row.state === "cancelled") return true;
  return row.state !== "queued" && (await readBranch(git, row.branch)) === null;
}

/** What a run had yet to send is thrown away with it, but not what is out for review. */
function isShipping(store: Store, run: IdleRun): boolean {
  const slices = listSlices(store, run.row.id);
  return run.isThrownAway ? slices.some(isOut) : !slices.every(isOver);
}

/** A run that has yet to start has no branch either, but will cut one. */
async function isThrownAway({ repository, isThere }: Sweep, run: RunRow): Promise<boolean> {
  if (!isThere) return true;
  return run.tip !== null && (await readBranch(repository.git, run.branch)) === null;
}

async function sizeOf(file: string): Promise<number> {
  const stats = await lstat(file).catch(() => null);
  if (!stats?.isDirectory()) return stats?.size ?? 0;
  const names = await readdir(file).catch(() => []);
  const sizes = await Promise.all(names.map((name) => sizeOf(path.join(file, name))));
  return sizes.reduce((sum, size) => sum + size, 0);
}

/** Those of the repository, unless one run is meant. */
async function selectProposals({ store, env }: Parts, which: RunSelector): Promise<ProposalRow[]> {
  if (which.runId !== undefined) return [];
  const name = projectOf(store, (await openRepository(which.cwd, env)).commonDir)?.name;
  return listProposals(store).filter(({ project }) => project === name);
}
