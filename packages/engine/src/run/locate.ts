import { randomBytes } from "node:crypto";
import path from "node:path";
import { PawlError } from "@pawl/errors";
import {
  currentBranch,
  fetchBase,
  firstCommit,
  listBranches,
  readBranch,
  resolveBase,
  resolveCommit,
  type Git,
  type Repository,
} from "@pawl/git";
import type { Plan } from "@pawl/plan";
import { loadPlan, replayPlan, type PlanFiles } from "../sources/load.ts";
import { isAway } from "../sources/inputs.ts";
import { runMachine } from "../machines/run-machine.ts";
import { initialSnapshot, snapshotVersion } from "../machines/snapshot.ts";
import { findInputs, listRuns, type RunRow } from "../store/runs.ts";
import type { Store } from "../store/store.ts";
import { listTasks } from "../store/tasks.ts";
import type { RunMode } from "../sources/prose.ts";
import { isReplaced, landedSpecs, rewritten } from "../sources/same-plan.ts";
import { isSettled, type Task } from "../machines/task.ts";
import { behindWarning, newerPlanOnBase, recut, type Cut } from "./base.ts";
import { chooseBranch } from "./choose-branch.ts";

export interface RunWish {
  /** Relative to the checkout, or absolute if it lies outside. */
  planFile: string;
  mode: RunMode;
  /** Read in place of that file: a plan that is not written yet, or the base's version of it. */
  planBytes?: Buffer;
  /** For a new run: its id, and its base unless `base` is given. */
  id?: string;
  defaultBase?: string;
  /** The base was fetched when the run was queued, so a restart needs no network. */
  isFetched?: boolean;
  /** Resume exactly this run. */
  run?: RunRow;
  /** Whether a stored run may be the one that is meant. */
  accepts: (run: RunRow) => boolean;
  branch?: string;
  base?: string;
  push: boolean;
  /** Whether a run that is rebuilt from its branch may have its old id back. */
  isUnused: (runId: string) => boolean;
}

/** A run that is about to start or resume. Nothing has been stored or moved yet. */
export interface LocatedRun {
  row: RunRow;
  resumed: boolean;
  tasks: Task[];
  plan: Plan;
  planFiles: PlanFiles;
  /** Tasks that were found on the branch. */
  landed: Map<string, string>;
  /** Where the branch is to be put first, if anywhere. */
  cut: Cut | null;
  warnings: string[];
  seen: Seen;
}

/** What a start was worked out from. No lock keeps it so until the run is claimed. */
export interface Seen {
  runs: readonly RunRow[];
  /** Where the local branch was. Null if there was none. */
  branchCommit: string | null;
  /** A new run with no branch named. Any run of its plan that has begun since may be the one meant. */
  isBranchUnnamed: boolean;
}

interface Place {
  store: Store;
  repository: Repository;
  wish: RunWish;
  /** The branch that the checkout is on. */
  head: string | null;
  runs: readonly RunRow[];
}

/** The same command means the same run, for as long as the file holds the same plan. */
export async function locateRun(
  store: Store,
  repository: Repository,
  wish: RunWish,
  now: number,
): Promise<LocatedRun> {
  const head = await currentBranch(repository.git);
  const runs = listRuns(store, repository.commonDir).map((run) =>
    run.id === wish.run?.id ? wish.run : run,
  );
  const place = { store, repository, wish, head, runs };
  const known = wish.run ?? runs.find((run) => run.plan === wish.planFile);
  if (!wish.isFetched)
    await fetchBase(repository.git, wish.base ?? known?.base ?? wish.defaultBase);
  const ofPlan = runs.filter(
    (run) => run.plan === wish.planFile && run.mode === wish.mode && wish.accepts(run),
  );
  const here = (run: RunRow): number => Number(run.checkout === repository.root);

  for (const [rank, row] of (wish.run
    ? [wish.run]
    : ofPlan.sort((a, b) => here(b) - here(a))
  ).entries()) {
    const resumed = await resume(place, row, rank === 0 && here(row) === 1);
    if (resumed) return resumed;
  }
  if (wish.run) {
    throw new PawlError(
      "usage",
      `Run ${wish.run.id} cannot go on: its branch is gone, or ${wish.planFile} holds another plan now.`,
      "`pawl run`, without --run, starts a new run.",
    );
  }
  const fresh = await begin(place, now);
  const [previous] = ofPlan;
  if (previous) {
    const why = (await branchSurvives(repository.git, previous))
      ? `${wish.planFile} no longer holds the plan of run ${previous.id}`
      : `The branch ${previous.branch} of run ${previous.id} is gone`;
    fresh.warnings.push(`${why}, so this is a new run.`);
  }
  return fresh;
}

/** Null if the run is another plan's. With nothing landed, only the latest run gets the doubt. */
async function resume(place: Place, stored: RunRow, isLatest: boolean): Promise<LocatedRun | null> {
  const { store, repository, head } = place;
  const { git, root } = repository;
  const tasks = listTasks(store, stored.id);
  if (!(await branchSurvives(git, stored))) return null;

  const here = stored.checkout === root ? stored : { ...stored, checkout: root, startedOn: head };
  const earlier = findInputs(store, stored.id);
  const bytes =
    place.wish.planBytes ?? ((await staysPinned(place, stored)) ? earlier?.plan : undefined);
  const row = { ...here, pinned: isPinned(stored.plan, bytes) };
  const away = !row.pinned && isAway(row, head);
  const lastRead = away && earlier ? replayPlan(row, earlier, tasks) : undefined;
  const onDisk = await loadPlan(root, row.plan, tasks, { bytes, mode: row.mode }).catch(
    (error: unknown) => {
      if (lastRead) return lastRead;
      throw error;
    },
  );
  const found = onDisk.plan;
  const hashes = new Set(tasks.map((task) => task.spec.hash));
  const unknown = found.tasks.filter((task) => !hashes.has(task.hash));
  const sameBranchName =
    !earlier || replayPlan(row, earlier, tasks).plan.branchName === found.branchName;
  const related = unknown.length < found.tasks.length || (isLatest && !away && sameBranchName);
  const movedOn = away && row.state === "complete" && unknown.some((task) => !task.done);
  if (!related || movedOn || isReplaced(tasks, found)) return null;

  const { plan, files: planFiles } = lastRead ?? onDisk;
  const branch = await readBranch(git, row.branch);
  const cut = await recut(git, { row, tasks, branch }, place.wish.base);
  const warnings = [
    lastRead &&
      `The checkout has left ${row.startedOn ?? "its detached HEAD"}, where this run started, so edits to the plan do not count until it is back.`,
    ...rewritten(landedSpecs(tasks), plan.tasks)
      .slice(0, 5)
      .map(
        ({ id, title }) =>
          `${id} has landed as "${title}". Its new wording is not done again unless you give it a new id.`,
      ),
    cut === null &&
      unknown.length + tasks.filter((task) => !isSettled(task)).length > 0 &&
      (await behindWarning(git, row, place.wish.base)),
  ].filter((warning) => typeof warning === "string");
  return {
    row,
    resumed: true,
    tasks,
    plan,
    planFiles,
    landed: new Map(),
    cut,
    warnings,
    seen: { runs: place.runs, branchCommit: branch?.commit ?? null, isBranchUnnamed: false },
  };
}

export function newRunId(): string {
  return randomBytes(4).toString("hex");
}

/** The checkout's plan takes over from the base's only once it has been pulled or edited. */
async function staysPinned(
  { repository, wish }: Place,
  { pinned, base, plan }: RunRow,
): Promise<boolean> {
  if (!pinned) return false;
  return wish.run !== undefined || (await newerPlanOnBase(repository, base, plan)) !== undefined;
}

function isPinned(planFile: string, bytes: Buffer | undefined): boolean {
  return bytes !== undefined && !path.isAbsolute(planFile);
}

/** Deleting the run branch is how a user throws a run away. */
async function branchSurvives(git: Git, { tip, branch }: RunRow): Promise<boolean> {
  if (tip === null) return true;
  return (await readBranch(git, branch)) !== null && (await resolveCommit(git, tip)) !== null;
}

async function begin(place: Place, now: number): Promise<LocatedRun> {
  const { repository, wish, head, runs } = place;
  const { git, root } = repository;
  const { plan, files: planFiles } = await loadPlan(root, wish.planFile, [], {
    bytes: wish.planBytes,
    mode: wish.mode,
  });
  const headCommit = await resolveCommit(git, "HEAD");
  const named = wish.base ?? wish.defaultBase;
  const base = named ?? head ?? headCommit ?? "HEAD";
  const baseCommit =
    named === undefined ? (headCommit ?? (await firstCommit(git))) : await resolveBase(git, base);
  const outgrown = new Set<string>();
  for (const run of runs.filter(({ plan: file }) => file === wish.planFile)) {
    if (await branchSurvives(git, run)) outgrown.add(run.branch);
  }
  const local = await listBranches(git);
  const { branch, start, earlier } = await chooseBranch(git, {
    local,
    plan,
    planFile: wish.planFile,
    baseCommit,
    named: wish.branch,
    fetch: wish.push,
    runs,
    outgrown,
  });

  // A run that is rebuilt from its branch keeps its id. A trailer is anybody's text, though.
  const keepsId = earlier && /^[0-9a-f]{8}$/.test(earlier.runId) && wish.isUnused(earlier.runId);
  const row: RunRow = {
    id: wish.id ?? (keepsId ? earlier.runId : newRunId()),
    repository: repository.commonDir,
    checkout: root,
    startedOn: head,
    plan: wish.planFile,
    mode: wish.mode,
    branch,
    base,
    baseCommit,
    tip: null,
    pullRequest: null,
    pinned: isPinned(wish.planFile, wish.planBytes),
    handover: null,
    callbackUrl: null,
    hooks: [],
    flags: {},
    state: "queued",
    snapshot: initialSnapshot(runMachine),
    snapshotVersion,
    epoch: 0,
    owner: null,
    leaseUntil: 0,
    busyMs: 0,
    createdAt: now,
    updatedAt: now,
  };
  const landed = earlier?.landed ?? new Map<string, string>();
  const cut = { commit: start, base, baseCommit };
  const warnings = earlier
    ? [`${branch} already has ${landed.size} of these tasks, so the run goes on from there.`]
    : [];
  const branchCommit = local.get(branch)?.commit ?? null;
  const seen = { runs, branchCommit, isBranchUnnamed: wish.branch === undefined };
  return { row, resumed: false, tasks: [], plan, planFiles, landed, cut, warnings, seen };
}
