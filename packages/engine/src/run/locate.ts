import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import path from "node:path";
import { PawlError } from "@pawl/errors";
import {
  currentBranch,
  fetchBase,
  firstCommit,
  listBranches,
  listRenames,
  readBranch,
  resolveBase,
  resolveCommit,
  type Git,
  type Repository,
} from "@pawl/git";
import { shortList } from "@pawl/process";
import type { Home } from "../home.ts";
import { runMachine } from "../machines/run-machine.ts";
import { initialSnapshot, snapshotVersion } from "../machines/snapshot.ts";
import { isSettled } from "../machines/task.ts";
import type { Clock } from "../ports/clock.ts";
import { trackerQueryOf } from "../ports/tracker.ts";
import { isAway } from "../sources/inputs.ts";
import { loadPlan, replayPlan, type LoadedPlan } from "../sources/load.ts";
import { isReplaced, landedSpecs, rewritten } from "../sources/plan-changes.ts";
import { isDecodable } from "../sources/source.ts";
import { findInputs, findRun, listRuns, type RunRow } from "../store/runs.ts";
import type { Store } from "../store/store.ts";
import { listTasks } from "../store/tasks.ts";
import { behindWarning, newerPlanOnBase, recut } from "./base.ts";
import { chooseBranch } from "./choose-branch.ts";
import { followBranches } from "./follow-branches.ts";
import { firstIssues, laterIssues } from "./issues.ts";
import type { PreparedRun, RunQuery } from "./prepared-run.ts";
import { ProjectGone } from "./project-gone.ts";
import { shippedBefore } from "./shipped-before.ts";

/** The part of a prepared run that needs no settings, since those depend on which run it is. */
type Found = Pick<
  PreparedRun,
  "row" | "resumed" | "tasks" | "landed" | "cut" | "seen" | "warnings"
> & { loaded: LoadedPlan };

interface Search {
  home: Home;
  store: Store;
  repository: Repository;
  query: RunQuery;
  /** The branch that the checkout is on. */
  head: string | null;
  runs: readonly RunRow[];
}

/** The same command means the same run, for as long as the file holds the same plan. */
export async function locateRun(
  { home, store, clock }: { home: Home; store: Store; clock: Clock },
  repository: Repository,
  query: RunQuery,
): Promise<Found> {
  if (query.run && findRun(store, query.run.id)?.repository !== repository.commonDir)
    throw new ProjectGone(query.run);
  await followBranches(store, repository);
  const head = await currentBranch(repository.git);
  const runs = listRuns(store, repository.commonDir).map((run) =>
    run.id === query.run?.id ? query.run : run,
  );
  const search = { home, store, repository, query, head, runs };
  const known = query.run ?? runs.find((run) => run.plan === query.planFile);
  if (!query.isFetched)
    await fetchBase(repository.git, query.base ?? known?.base ?? query.defaultBase);
  const ofPlan = await runsOfPlan(search);
  const here = (run: RunRow): number => Number(run.checkout === repository.root);

  const candidates = query.run ? [query.run] : ofPlan.sort((a, b) => here(b) - here(a));
  for (const [rank, row] of candidates.entries()) {
    const resumed = await resume(search, row, rank === 0 && here(row) === 1);
    if (resumed) return resumed;
  }
  if (query.run) {
    throw new PawlError(
      "usage",
      `Run ${query.run.id} cannot go on: its branch is gone, or ${query.planFile} holds another plan now.`,
      "`pawl run`, without --run, starts a new run.",
    );
  }
  const fresh = await begin(search, clock());
  const [previous] = ofPlan;
  if (previous) {
    const why = (await branchSurvives(repository.git, previous))
      ? `${query.planFile} no longer holds the plan of run ${previous.id}`
      : `The branch ${previous.branch} of run ${previous.id} is gone`;
    fresh.warnings.push(`${why}, so this is a new run.`);
  }
  return fresh;
}

/** A command or a configuration may still name the branch as it was called before a rename. */
async function runsOfPlan({ repository, query, runs }: Search): Promise<RunRow[]> {
  const all = runs.filter(({ plan, mode }) => plan === query.planFile && mode === query.mode);
  if (all.every(query.accepts)) return all;
  const [renames, branches] = await Promise.all([
    listRenames(repository.git),
    listBranches(repository.git),
  ]);
  const formerNames = ({ branch }: RunRow): string[] =>
    renames.flatMap((each) =>
      each.branch === branch && !branches.has(each.from) ? each.from : [],
    );
  return all.filter((run) =>
    [run.branch, ...formerNames(run)].some((branch) => query.accepts({ ...run, branch })),
  );
}

/**
 * Null if the run is another plan's. If the file shares no task with it and nothing has landed, the
 * plan may just have been rewritten, so the run is resumed if it is the latest.
 */
async function resume(search: Search, stored: RunRow, isLatest: boolean): Promise<Found | null> {
  const { store, repository, head } = search;
  const { git, root } = repository;
  const tasks = listTasks(store, stored.id);
  if (!(await branchSurvives(git, stored))) return null;

  const here = stored.checkout === root ? stored : { ...stored, checkout: root, startedOn: head };
  const kept = findInputs(store, stored.id);
  const earlier = kept && isDecodable(kept.plan) ? kept : undefined;
  const isTracked = trackerQueryOf(stored.plan) !== null;
  const bytes =
    isTracked && earlier
      ? await laterIssues(earlier.plan, search.query.tracker)
      : (search.query.planBytes ??
        ((await staysPinned(search, stored)) ? earlier?.plan : undefined));
  const row = { ...here, pinned: isPinned(stored.plan, bytes) };
  const away = !row.pinned && isAway(row, head);
  const lastRead = away && earlier ? replayPlan(row, earlier, tasks) : undefined;
  const onDisk = await loadPlan(root, row.plan, tasks, {
    bytes,
    mode: row.mode,
    readAs: search.query.readAs,
  }).catch((error: unknown) => {
    if (lastRead) return lastRead;
    throw error;
  });
  const found = onDisk.plan;
  const hashes = new Set(tasks.map((task) => task.spec.hash));
  const unknown = found.tasks.filter((task) => !hashes.has(task.hash));
  const sameBranchName =
    !earlier || replayPlan(row, earlier, tasks).plan.branchName === found.branchName;
  const related = unknown.length < found.tasks.length || (isLatest && !away && sameBranchName);
  const movedOn = away && row.state === "complete" && unknown.some((task) => !task.done);
  if (!(related || isTracked) || movedOn || isReplaced(tasks, found)) return null;

  const loaded = lastRead ?? onDisk;
  const branch = await readBranch(git, row.branch);
  const cut = await recut(git, { row, tasks, branch }, search.query.base);
  const warnings = [
    lastRead &&
      `The checkout has left ${row.startedOn ?? "its detached HEAD"}, where this run started, so edits to the plan do not count until it is back.`,
    ...rewritten(landedSpecs(tasks), loaded.plan.tasks)
      .slice(0, 5)
      .map(
        ({ id, title }) =>
          `${id} has landed as "${title}". Its new wording is not done again unless you give it a new id.`,
      ),
    cut === null &&
      unknown.length + tasks.filter((task) => !isSettled(task)).length > 0 &&
      (await behindWarning(git, row, search.query.base)),
  ].filter((warning) => typeof warning === "string");
  return {
    row,
    resumed: true,
    tasks,
    loaded,
    landed: new Map(),
    cut,
    warnings,
    seen: { runs: search.runs, branchCommit: branch?.commit ?? null, isBranchUnnamed: false },
  };
}

export function newRunId(): string {
  return randomBytes(4).toString("hex");
}

/** The checkout's plan takes over from the base's only once it has been pulled or edited. */
async function staysPinned(
  { repository, query }: Search,
  { pinned, base, plan }: RunRow,
): Promise<boolean> {
  if (!pinned) return false;
  return query.run !== undefined || (await newerPlanOnBase(repository, base, plan)) !== undefined;
}

function isPinned(planFile: string, bytes: Buffer | undefined): boolean {
  return bytes !== undefined && !path.isAbsolute(planFile) && !trackerQueryOf(planFile);
}

/** Deleting the run branch is how a user throws a run away. */
async function branchSurvives(git: Git, { tip, branch }: RunRow): Promise<boolean> {
  if (tip === null) return true;
  return (await readBranch(git, branch)) !== null && (await resolveCommit(git, tip)) !== null;
}

async function begin(search: Search, now: number): Promise<Found> {
  const { home, store, repository, query, head, runs } = search;
  const { git, root } = repository;
  const loaded = await loadPlan(root, query.planFile, [], {
    bytes: query.tracker ? await firstIssues(query.planFile, query.tracker) : query.planBytes,
    mode: query.mode,
    readAs: query.readAs,
  });
  const headCommit = await resolveCommit(git, "HEAD");
  const named = query.base ?? query.defaultBase;
  const base = named ?? head ?? headCommit ?? "HEAD";
  const baseCommit =
    named === undefined ? (headCommit ?? (await firstCommit(git))) : await resolveBase(git, base);
  const outgrown = new Set<string>();
  for (const run of runs.filter(({ plan: file }) => file === query.planFile)) {
    if (await branchSurvives(git, run)) outgrown.add(run.branch);
  }
  const local = await listBranches(git);
  const { branch, start, earlier } = await chooseBranch(git, {
    local,
    plan: loaded.plan,
    planFile: query.planFile,
    baseCommit,
    named: query.branch,
    fetch: query.push,
    runs,
    outgrown,
  });

  // A run that is rebuilt from its branch keeps its id. Anyone can write a trailer, so that is checked.
  const isFree = (id: string): boolean => !findRun(store, id) && !existsSync(home.logs(id));
  const keepsId = earlier && /^[0-9a-f]{8}$/.test(earlier.runId) && isFree(earlier.runId);
  const row: RunRow = {
    id: query.id ?? (keepsId ? earlier.runId : newRunId()),
    repository: repository.commonDir,
    checkout: root,
    startedOn: head,
    plan: query.planFile,
    mode: query.mode,
    branch,
    base,
    baseCommit,
    tip: null,
    pullRequest: null,
    pinned: isPinned(query.planFile, query.planBytes),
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
  const ofPlan = runs.filter(({ plan: file }) => file === query.planFile);
  const shipped = await shippedBefore({ git, store }, ofPlan, loaded.plan, baseCommit);
  const landed = new Map([...shipped.map((id) => [id, null] as const), ...(earlier?.landed ?? [])]);
  const cut = { commit: start, base, baseCommit };
  const warnings = [
    earlier &&
      `${branch} already has ${earlier.landed.size} of these tasks, so the run goes on from there.`,
    shipped.length > 0 &&
      `An earlier run has shipped ${shortList(shipped, 5)} to ${base}, so that counts as done.`,
  ].filter((warning) => typeof warning === "string");
  const branchCommit = local.get(branch)?.commit ?? null;
  const seen = { runs, branchCommit, isBranchUnnamed: query.branch === undefined };
  return { row, resumed: false, tasks: [], loaded, landed, cut, warnings, seen };
}
