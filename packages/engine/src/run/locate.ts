import { randomBytes } from "node:crypto";
import path from "node:path";
import type { Plan } from "@pawl/plan";
import { PawlError } from "../error.ts";
import { currentBranch } from "../git/checkout.ts";
import { isAncestor, pawlAuthor, writeCommit } from "../git/commits.ts";
import type { Git } from "../git/git.ts";
import { readBranch, resolveCommit } from "../git/refs.ts";
import type { Repository } from "../git/repository.ts";
import { emptyTree } from "../git/trees.ts";
import { initialSnapshot, snapshotVersion } from "../snapshot.ts";
import { findInputs, findRun, listRuns, type RunRow } from "../store/runs.ts";
import type { Store } from "../store/store.ts";
import { listTasks } from "../store/tasks.ts";
import { owedEffect } from "../task/effect.ts";
import type { Task } from "../task/task.ts";
import { chooseBranch } from "./choose-branch.ts";
import { runMachine } from "./machine.ts";
import { isReplaced } from "./plan-changes.ts";
import { parsePlan, readPlanFile } from "./plan-file.ts";

export interface RunWish {
  /** Relative to the checkout, or absolute if it lies outside. */
  planFile: string;
  /** Resume exactly this run. */
  run?: RunRow;
  /** Whether a stored run may be the one that is meant. */
  accepts: (run: RunRow) => boolean;
  branch?: string;
  base?: string;
}

/** A run that is about to start or resume. Nothing has been stored or moved yet. */
export interface LocatedRun {
  row: RunRow;
  resumed: boolean;
  tasks: Task[];
  plan: Plan;
  planBytes: Buffer;
  /** Tasks that were found on the branch. */
  landed: Map<string, string>;
  /** Where the branch is to be put first, if anywhere. */
  cut: { commit: string; base: string; baseCommit: string } | null;
  warnings: string[];
}

interface Place {
  store: Store;
  repository: Repository;
  wish: RunWish;
  /** The branch that the checkout is on. */
  head: string | null;
}

/** The same command means the same run, for as long as the file holds the same plan. */
export async function locateRun(
  store: Store,
  repository: Repository,
  wish: RunWish,
  now: number,
): Promise<LocatedRun> {
  const place = { store, repository, wish, head: await currentBranch(repository.git) };
  const runs = listRuns(store, repository.commonDir);
  const ofPlan = runs.filter((run) => run.plan === wish.planFile && wish.accepts(run));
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
      "Leave out --run to start a new run.",
    );
  }
  return begin(place, runs, now);
}

/** Null if the run is another plan's. With nothing landed, only the latest run gets the doubt. */
async function resume(place: Place, stored: RunRow, isLatest: boolean): Promise<LocatedRun | null> {
  const { store, repository, head } = place;
  const { git, root } = repository;
  const tasks = listTasks(store, stored.id);
  if (!(await branchSurvives(git, stored))) return null;

  const row = stored.checkout === root ? stored : { ...stored, checkout: root, startedOn: head };
  const away = isAway(row, head);
  const lastRead = away ? findInputs(store, row.id)?.plan : undefined;
  const onDisk = await readPlanFile(path.resolve(root, row.plan)).catch((error: unknown) => {
    if (lastRead) return lastRead;
    throw error;
  });
  const found = parsePlan(row.plan, onDisk, tasks);
  const hashes = new Set(tasks.map((task) => task.spec.hash));
  const unknown = found.tasks.filter((task) => !hashes.has(task.hash));
  const related = unknown.length < found.tasks.length || (isLatest && !away);
  const movedOn = away && row.state === "complete" && unknown.some((task) => !task.done);
  if (!related || movedOn || isReplaced(tasks, found)) return null;

  const planBytes = lastRead ?? onDisk;
  return {
    row,
    resumed: true,
    tasks,
    plan: lastRead ? parsePlan(row.plan, lastRead, tasks) : found,
    planBytes,
    landed: new Map(),
    cut: await recut(place, row, tasks),
    warnings: lastRead
      ? [
          `The checkout has left ${row.startedOn ?? "its detached HEAD"}, where this run started, so edits to the plan do not count until it is back.`,
        ]
      : [],
  };
}

/** Another branch's copy of the plan is not an edit of this one. */
export function isAway(row: RunRow, head: string | null): boolean {
  return head !== row.startedOn && !path.isAbsolute(row.plan);
}

/** Deleting the run branch is how a user throws a run away. */
async function branchSurvives(git: Git, { tip, branch }: RunRow): Promise<boolean> {
  if (tip === null) return true;
  return (await readBranch(git, branch)) !== null && (await resolveCommit(git, tip)) !== null;
}

/**
 * A branch that holds nothing of its own follows the base. That is how a fix for a red base
 * arrives, and how a merged run reopens on what has happened since.
 */
async function recut(
  { repository: { git }, wish }: Place,
  row: RunRow,
  tasks: Task[],
): Promise<LocatedRun["cut"]> {
  const base = wish.base ?? row.base;
  const baseCommit =
    base === row.base ? await resolveCommit(git, base) : await resolveBase(git, base);
  const branch = await readBranch(git, row.branch);
  if (row.tip === null) {
    const commit = branch?.commit ?? baseCommit ?? row.baseCommit;
    return { commit, base, baseCommit: branch ? row.baseCommit : commit };
  }

  const idle = tasks.every(
    ({ snapshot }) =>
      !owedEffect(snapshot) && !(snapshot.value === "pending" && snapshot.context.work),
  );
  const movable =
    baseCommit !== null && idle && branch?.commit === row.tip && branch.checkedOutIn === null;
  if (movable && baseCommit !== row.tip) {
    const empty = row.tip === row.baseCommit || (await isAncestor(git, row.tip, baseCommit));
    if (empty) return { commit: baseCommit, base, baseCommit };
  }
  return null;
}

async function begin(place: Place, runs: RunRow[], now: number): Promise<LocatedRun> {
  const { store, repository, wish, head } = place;
  const { git, root } = repository;
  const planBytes = await readPlanFile(path.resolve(root, wish.planFile));
  const plan = parsePlan(wish.planFile, planBytes);
  const headCommit = await resolveCommit(git, "HEAD");
  const base = wish.base ?? head ?? headCommit ?? "HEAD";
  const baseCommit =
    wish.base === undefined
      ? (headCommit ?? (await firstCommit(git)))
      : await resolveBase(git, base);
  const { branch, start, earlier } = await chooseBranch(git, {
    plan,
    planFile: wish.planFile,
    baseCommit,
    named: wish.branch,
    runs,
  });

  // A run that is rebuilt from its branch keeps its id. A trailer is anybody's text, though.
  const keepsId = earlier && /^[0-9a-f]{8}$/.test(earlier.runId) && !findRun(store, earlier.runId);
  const row: RunRow = {
    id: keepsId ? earlier.runId : randomBytes(4).toString("hex"),
    repository: repository.commonDir,
    checkout: root,
    startedOn: head,
    plan: wish.planFile,
    branch,
    base,
    baseCommit,
    tip: null,
    flags: {},
    state: "queued",
    snapshot: initialSnapshot(runMachine),
    snapshotVersion,
    epoch: 0,
    owner: null,
    leaseUntil: 0,
    createdAt: now,
    updatedAt: now,
  };
  const landed = earlier?.landed ?? new Map<string, string>();
  const cut = { commit: start, base, baseCommit };
  return { row, resumed: false, tasks: [], plan, planBytes, landed, cut, warnings: [] };
}

async function resolveBase(git: Git, base: string): Promise<string> {
  const commit = await resolveCommit(git, base);
  if (commit !== null) return commit;
  throw new PawlError(
    "usage",
    `The base ${JSON.stringify(base)} is not a branch, tag or commit here.`,
    "Give --base one that `git log` knows, or leave it out to start from the current branch.",
  );
}

/** A worktree needs a commit, and a new project has none. */
async function firstCommit(git: Git): Promise<string> {
  const draft = { tree: await emptyTree(git), parents: [], message: "Start from an empty project" };
  return writeCommit(git, pawlAuthor, draft);
}
