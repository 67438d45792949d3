import { constants, mkdirSync, readlinkSync, renameSync, rmdirSync, symlinkSync } from "node:fs";
import { copyFile, utimes } from "node:fs/promises";
import path from "node:path";
import { digest } from "@pawl/engine";
import { discard, isAncestor, isRealFolder, resolveCommit } from "@pawl/git";
import { diskTime, writtenSince } from "./inventory/written.ts";
import type { Job } from "./job.ts";
import { bare, holderAmong, namesIn, statsOf } from "./paths.ts";
import type { CacheState, CacheUser } from "./slot.ts";
import { isInstalled } from "./setup/installed.ts";

// The caches that `keep` names exist twice, so that no rung reads what an agent wrote. At most one
// set is in the worktree. The other is parked beside it, and the two are swapped by renaming.

/** Caches inside installed packages are parked apart, and stay out while setup runs. */
const parts = ["outer", "inner"] as const;

export async function exposeCaches(
  { id, slot, workspace }: Job,
  commit: string | null,
): Promise<void> {
  if (workspace.keep.length === 0) return;
  const last = slot.state.exposure;
  const since = last?.since ?? diskTime(slot.stamp);
  await slot.update({ exposure: { id, commit: commit ?? last?.commit ?? null, since } });
}

/** Takes the caches out of the worktree, but for those in the outputs `installed`. */
export async function parkCaches(job: Job, installed: readonly string[]): Promise<void> {
  const { slot, workspace } = job;
  const state = slot.state.cacheState;
  if (state?.patterns !== digest(workspace.keep)) {
    // Nothing says who wrote what is in the worktree, so that is left for `clean`.
    discard(parking(job));
    if (state) await slot.update({ cacheState: null });
    return;
  }
  const isSetups = holderAmong(installed);
  const caches = (await cachesIn(job)).filter((entry) => !isSetups(entry));
  parkOuter(job, state.holder, caches);
}

/** Takes out of the worktree the caches among what was added to setup's outputs. */
export async function parkInnerCaches(job: Job, added: readonly string[]): Promise<void> {
  const state = job.slot.state.cacheState;
  if (state === null) return;
  const caches = await cachesIn(job);
  const inner = [...caches.filter(holderAmong(added)), ...added.filter(holderAmong(caches))];
  for (const entry of inner) park(job, entry, parked(job, state.holder, "inner"));
}

/** Takes out of both parked sets whatever an attempt wrote there, unless that attempt has landed. */
export async function purgeCaches(job: Job, commit: string): Promise<boolean> {
  const { slot, git } = job;
  const { exposure, cacheState } = slot.state;
  if (exposure === null || exposure.id === job.id) return false;
  const candidate = exposure.commit && (await resolveCommit(git, exposure.commit));
  const hasFailed = !candidate || !(await isAncestor(git, candidate, commit));
  if (hasFailed && cacheState) {
    const sets = statsOf(parking(job)) ? [parking(job)] : [];
    for (const file of await writtenSince(sets, exposure.since, slot.stamp))
      if (!statsOf(file)?.isDirectory()) discard(file);
    await slot.update({ cacheState: { ...cacheState, isSeeded: false } });
  }
  await slot.update({ exposure: null });
  return hasFailed;
}

export async function discardCaches(job: Job): Promise<void> {
  const state = job.slot.state.cacheState;
  discard(parking(job));
  if (state) await job.slot.update({ cacheState: { ...state, isSeeded: false } });
}

export function hasRungsCaches(job: Job): boolean {
  const holdsFile = (file: string): boolean =>
    !statsOf(file)?.isDirectory() || namesIn(file).some((name) => holdsFile(`${file}/${name}`));
  return parts.map((part) => parked(job, "rungs", part)).some((at) => statsOf(at) && holdsFile(at));
}

/** Runs a step of setup with the rungs' caches in the worktree, and parks them again. */
export async function withRungsCaches<Result>(
  job: Job,
  action: () => Promise<Result>,
): Promise<{ result: Result; wroteToCaches: boolean }> {
  const { slot, workspace, dir } = job;
  if (workspace.keep.length === 0) return { result: await action(), wroteToCaches: false };
  const state = await handTo(job, "rungs");
  moveInto(parked(job, "rungs", "outer"), dir);
  const since = diskTime(slot.stamp);
  const result = await action();

  const caches = (await cachesIn(job)).filter((entry) => !isInstalled(dir, entry));
  const moved = new Set(caches.map((entry) => path.join(dir, entry)));
  const wroteToCaches = (await writtenSince([...moved], since, slot.stamp)).some(
    // Moving a file or folder has set its change time.
    (file) => !moved.has(file) || (statsOf(file)?.mtimeMs ?? 0) >= since,
  );
  if (wroteToCaches) await slot.update({ cacheState: { ...state, isSeeded: false } });
  parkOuter(job, "rungs", caches);
  return { result, wroteToCaches };
}

/** Puts a parked set into the worktree. */
export async function lendCaches(job: Job, user: CacheUser): Promise<void> {
  if (job.workspace.keep.length === 0) return;
  const state = await handTo(job, user);
  if (user === "agent" && !state.isSeeded && hasRungsCaches(job)) {
    await topUp(path.join(parking(job), "rungs"), path.join(parking(job), "agent"));
    await job.slot.update({ cacheState: { ...state, isSeeded: true } });
  }
  for (const part of parts) moveInto(parked(job, user, part), job.dir);
}

async function handTo({ slot, workspace }: Job, holder: CacheUser): Promise<CacheState> {
  const state = {
    isSeeded: false,
    ...slot.state.cacheState,
    patterns: digest(workspace.keep),
    holder,
  };
  if (slot.state.cacheState?.holder !== holder) await slot.update({ cacheState: state });
  return state;
}

/** Copied files are the user's, whatever `keep` says. */
async function cachesIn({ slot, workspace }: Job): Promise<string[]> {
  const isCopied = holderAmong(slot.copies.made);
  return (await slot.worktree.untrackedMatching(workspace.keep))
    .filter((entry) => !isCopied(entry))
    .map(bare);
}

function parkOuter(job: Job, user: CacheUser, caches: readonly string[]): void {
  for (const entry of caches) {
    park(job, entry, parked(job, user, "outer"));
    // A folder that was there only to hold it would pass for an output of setup.
    for (let at = path.dirname(entry); at !== "."; at = path.dirname(at)) {
      const folder = path.join(job.dir, at);
      if (!isRealFolder(job.dir, at) || namesIn(folder).length > 0) break;
      rmdirSync(folder);
    }
  }
}

function park({ dir }: Job, entry: string, set: string): void {
  if (!isRealFolder(dir, path.dirname(entry)) || !statsOf(path.join(dir, entry))) return;
  const target = path.join(set, entry);
  mkdirSync(path.dirname(target), { recursive: true });
  discard(target);
  renameSync(path.join(dir, entry), target);
}

/** What is there already stays as it is, and no link is followed. */
function moveInto(from: string, to: string): void {
  for (const name of namesIn(from)) {
    const [source, target] = [path.join(from, name), path.join(to, name)];
    const there = statsOf(target);
    if (!there) renameSync(source, target);
    else if (there.isDirectory() && statsOf(source)?.isDirectory()) moveInto(source, target);
  }
  discard(from);
}

/** Copies what is missing or older. Times are kept, since build tools go by them. */
async function topUp(from: string, to: string): Promise<void> {
  const [source, there] = [statsOf(from), statsOf(to)];
  if (source?.isDirectory()) {
    if (!there?.isDirectory()) discard(to);
    mkdirSync(to, { recursive: true });
    for (const name of namesIn(from)) await topUp(path.join(from, name), path.join(to, name));
  } else if (source && !(there && there.mtimeMs + 1 > source.mtimeMs)) {
    discard(to);
    if (source.isSymbolicLink()) symlinkSync(readlinkSync(from), to);
    if (!source.isFile()) return;
    await copyFile(from, to, constants.COPYFILE_FICLONE);
    await utimes(to, source.atimeMs / 1000, source.mtimeMs / 1000);
  }
}

function parking({ slot }: Job): string {
  return path.join(slot.caches, "kept");
}

function parked(job: Job, user: CacheUser, part: (typeof parts)[number]): string {
  return path.join(parking(job), user, part);
}
