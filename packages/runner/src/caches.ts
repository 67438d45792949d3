import { constants, mkdirSync, readlinkSync, renameSync, rmdirSync, symlinkSync } from "node:fs";
import { copyFile, utimes } from "node:fs/promises";
import path from "node:path";
import { discard, isAncestor, isRealFolder, resolveCommit } from "@pawl/git";
import { digest } from "@pawl/process";
import { diskTime, writtenSince } from "./inventory/written.ts";
import { bare, holderAmong, namesIn, statsOf } from "./paths.ts";
import type { CacheState, CacheUser } from "./pooled-worktree.ts";
import type { RequestContext } from "./request-context.ts";
import { isInstalled } from "./setup/installed.ts";

// The caches that `keep` names exist twice, so that no rung reads what an agent wrote. At most one
// set is in the worktree. The other is parked beside it, and the two are swapped by renaming.

/** Caches inside installed packages are parked apart, and stay out while setup runs. */
const parts = ["outer", "inner"] as const;

export async function exposeCaches(
  { id, pooled, workspace }: RequestContext,
  commit: string | null,
): Promise<void> {
  if (workspace.keep.length === 0) return;
  const last = pooled.state.exposure;
  const since = last?.since ?? diskTime(pooled.clockFile);
  await pooled.update({ exposure: { id, commit: commit ?? last?.commit ?? null, since } });
}

/** A child of a candidate would pass for proof that it has landed. This leaves its writes to be purged with the child's. */
export async function keepExposure({ id, pooled }: RequestContext, parent: string): Promise<void> {
  const { exposure } = pooled.state;
  if (exposure?.commit === parent) await pooled.update({ exposure: { ...exposure, id } });
}

/** Takes the caches out of the worktree, but for those in the outputs `installed`. */
export async function parkCaches(
  context: RequestContext,
  installed: readonly string[],
): Promise<void> {
  const { pooled, workspace } = context;
  const state = pooled.state.cacheState;
  if (state?.patterns !== digest(workspace.keep)) {
    // It is not known who wrote the caches in the worktree, so they are left for `clean` to remove.
    discard(parking(context));
    if (state) await pooled.update({ cacheState: null });
    return;
  }
  const isSetups = holderAmong(installed);
  const caches = (await cachesIn(context)).filter((entry) => !isSetups(entry));
  parkOuter(context, state.holder, caches);
}

/** Takes out of the worktree the caches among what was added to setup's outputs. */
export async function parkInnerCaches(
  context: RequestContext,
  added: readonly string[],
): Promise<void> {
  const state = context.pooled.state.cacheState;
  if (state === null) return;
  const caches = await cachesIn(context);
  const inner = [...caches.filter(holderAmong(added)), ...added.filter(holderAmong(caches))];
  for (const entry of inner) park(context, entry, parked(context, state.holder, "inner"));
}

/** Takes out of both parked sets whatever an attempt wrote there, unless that attempt has landed. */
export async function purgeCaches(context: RequestContext, commit: string): Promise<boolean> {
  const { pooled, git } = context;
  const { exposure, cacheState } = pooled.state;
  if (exposure === null || exposure.id === context.id) return false;
  const candidate = exposure.commit && (await resolveCommit(git, exposure.commit));
  const hasFailed = !candidate || !(await isAncestor(git, candidate, commit));
  if (hasFailed && cacheState) {
    const sets = statsOf(parking(context)) ? [parking(context)] : [];
    for (const file of await writtenSince(sets, exposure.since, pooled.clockFile))
      if (!statsOf(file)?.isDirectory()) discard(file);
    await pooled.update({ cacheState: { ...cacheState, isSeeded: false } });
  }
  await pooled.update({ exposure: null });
  return hasFailed;
}

export async function discardCaches(context: RequestContext): Promise<void> {
  const state = context.pooled.state.cacheState;
  discard(parking(context));
  if (state) await context.pooled.update({ cacheState: { ...state, isSeeded: false } });
}

export function hasRungsCaches(context: RequestContext): boolean {
  const holdsFile = (file: string): boolean =>
    !statsOf(file)?.isDirectory() || namesIn(file).some((name) => holdsFile(`${file}/${name}`));
  const rungs = path.join(parking(context), "rungs");
  return statsOf(rungs) !== undefined && holdsFile(rungs);
}

/** Runs a step of setup with the rungs' caches in the worktree, and parks them again. */
export async function withRungsCaches<Result>(
  context: RequestContext,
  action: () => Promise<Result>,
): Promise<{ result: Result; wroteToCaches: boolean }> {
  const { pooled, workspace, dir } = context;
  if (workspace.keep.length === 0) return { result: await action(), wroteToCaches: false };
  const state = await handTo(context, "rungs");
  moveInto(parked(context, "rungs", "outer"), dir);
  const since = diskTime(pooled.clockFile);
  const result = await action();

  const caches = (await cachesIn(context)).filter((entry) => !isInstalled(dir, entry));
  const moved = new Set(caches.map((entry) => path.join(dir, entry)));
  const wroteToCaches = (await writtenSince([...moved], since, pooled.clockFile)).some(
    // Moving a file or folder has set its change time.
    (file) => !moved.has(file) || (statsOf(file)?.mtimeMs ?? 0) >= since,
  );
  if (wroteToCaches) await pooled.update({ cacheState: { ...state, isSeeded: false } });
  parkOuter(context, "rungs", caches);
  return { result, wroteToCaches };
}

/** Puts a parked set into the worktree. */
export async function lendCaches(context: RequestContext, user: CacheUser): Promise<void> {
  if (context.workspace.keep.length === 0) return;
  const state = await handTo(context, user);
  if (user === "agent" && !state.isSeeded && hasRungsCaches(context)) {
    await topUp(path.join(parking(context), "rungs"), path.join(parking(context), "agent"));
    await context.pooled.update({ cacheState: { ...state, isSeeded: true } });
  }
  for (const part of parts) moveInto(parked(context, user, part), context.dir);
}

async function handTo(context: RequestContext, holder: CacheUser): Promise<CacheState> {
  const last = context.pooled.state.cacheState;
  const state = { isSeeded: false, ...last, patterns: digest(context.workspace.keep), holder };
  if (last?.holder !== holder) await context.pooled.update({ cacheState: state });
  return state;
}

/** The caches in the worktree. A copied file is never one, even if `keep` matches it. */
async function cachesIn({ pooled, workspace }: RequestContext): Promise<string[]> {
  const isCopied = holderAmong(pooled.copies.made);
  return (await pooled.worktree.untrackedMatching(workspace.keep))
    .filter((entry) => !isCopied(entry))
    .map(bare);
}

function parkOuter(context: RequestContext, user: CacheUser, caches: readonly string[]): void {
  for (const entry of caches) {
    park(context, entry, parked(context, user, "outer"));
    // An empty parent folder is removed, or it would be taken for an output of setup.
    for (let at = path.dirname(entry); at !== "."; at = path.dirname(at)) {
      const folder = path.join(context.dir, at);
      if (!isRealFolder(context.dir, at) || namesIn(folder).length > 0) break;
      rmdirSync(folder);
    }
  }
}

function park({ dir }: RequestContext, entry: string, set: string): void {
  if (!isRealFolder(dir, path.dirname(entry)) || !statsOf(path.join(dir, entry))) return;
  const target = path.join(set, entry);
  mkdirSync(path.dirname(target), { recursive: true });
  discard(target);
  renameSync(path.join(dir, entry), target);
}

/** Moves one folder's content into another. Existing files stay, and no link is followed. */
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

function parking({ pooled }: RequestContext): string {
  return path.join(pooled.caches, "kept");
}

function parked(context: RequestContext, user: CacheUser, part: (typeof parts)[number]): string {
  return path.join(parking(context), user, part);
}
