import { lstat, readFile } from "node:fs/promises";
import path from "node:path";
import { isDiskFull, PawlError } from "@pawl/errors";
import {
  changedFiles,
  entriesAt,
  gitDirOf,
  pathsDifferingFrom,
  readAsCheckedOut,
  recoverSwitch,
  switchFiles,
  untrackedUnder,
  type Git,
} from "@pawl/git";
import { shortList } from "@pawl/process";
import type { Task } from "../machines/task.ts";
import type { Bookkeeping } from "../sources/bookkeeping.ts";
import { withMarksOf } from "../sources/plan.ts";
import { withLock } from "../store/locks.ts";
import type { Store } from "../store/store.ts";

/** The branch was not moved, because that would harm a checkout that is on it. */
export class CheckoutInTheWay extends PawlError {}

export interface CheckoutMove {
  from: string;
  to: string;
  bookkeeping: Bookkeeping;
  tasks: readonly Task[];
}

/**
 * Brings a checkout's files and index from one commit to another, and has `moveBranch` move its
 * branch. It does all of that or nothing, and overwrites nothing of the user's.
 */
export function bringCheckout(
  store: Store,
  git: Git,
  move: CheckoutMove,
  moveBranch: () => Promise<void>,
): Promise<void> {
  return withMendedCheckout(store, git, async (gitDir) => {
    const contents = await checkCheckoutMove(git, move);
    await switchFiles(git, gitDir, { ...move, contents }, moveBranch);
  });
}

/** Puts back a checkout that a killed process was moving. */
export function mendCheckout(store: Store, git: Git): Promise<void> {
  return withMendedCheckout(store, git, async () => {});
}

/** Only under the lock is a move that is under way known to be a dead process's. */
async function withMendedCheckout(
  store: Store,
  git: Git,
  action: (gitDir: string) => Promise<void>,
): Promise<void> {
  const gitDir = await gitDirOf(git);
  await withLock(store, gitDir, async () => {
    await recoverSwitch(git, gitDir);
    await action(gitDir);
  }).catch((error: unknown) => {
    throw explained(error, git.cwd);
  });
}

/** Node's own errors, such as one for a folder that cannot be written to, have no cure. */
function explained(error: unknown, folder: string): unknown {
  if (!(error instanceof Error) || !("syscall" in error) || isDiskFull(error)) return error;
  return new PawlError(
    "environment",
    `The checkout ${folder} cannot be written to: ${error.message}`,
    "Mend that, then run the same command again.",
    { cause: error },
  );
}

/** Refuses a move that would lose work. Gives what the user's own bookkeeping files are to become. */
export async function checkCheckoutMove(
  git: Git,
  move: CheckoutMove,
): Promise<Map<string, Uint8Array>> {
  const inTheWay = await filesInTheWay(git, move);
  const combined = new Map<string, Uint8Array>();
  for (const file of inTheWay) {
    const content = await combineBookkeeping(git, file, move);
    if (content) combined.set(file, content);
  }

  const refused = inTheWay.filter((file) => !combined.has(file));
  if (refused.length > 0) {
    throw new CheckoutInTheWay(
      "environment",
      `This would overwrite uncommitted work in ${git.cwd}: ${shortList(refused, 20)}.`,
      "Commit, stash or move those files, then run the same command again.",
    );
  }

  return combined;
}

/** Files that the move changes and that the user has changed or made too, ignored ones included. */
async function filesInTheWay(git: Git, { from, to }: CheckoutMove): Promise<string[]> {
  const [changed, tracked, editedBefore, editedAfter] = await Promise.all([
    changedFiles(git, from, to),
    entriesAt(git, from),
    pathsDifferingFrom(git, from),
    pathsDifferingFrom(git, to),
  ]);
  const files = new Set<string>();
  for (const file of changed.filter((name) => editedAfter.has(name))) {
    if (editedBefore.has(file)) files.add(file);
    else if (!tracked.has(file))
      for (const other of await untrackedAt(git, file, tracked)) files.add(other);
  }
  return [...files];
}

/** What a new file would displace: a file there, a folder's content, or a file where a folder must be. */
async function untrackedAt(
  git: Git,
  file: string,
  tracked: ReadonlyMap<string, unknown>,
): Promise<string[]> {
  const names = file.split("/");
  for (let depth = 1; depth <= names.length; depth++) {
    const step = names.slice(0, depth).join("/");
    const stats = await lstat(path.join(git.cwd, step)).catch(() => null);
    if (!stats?.isDirectory()) return stats && !tracked.has(step) ? [step] : [];
  }
  return untrackedUnder(git, file);
}

/** The user's plan gains the branch's marks. Their log gives way to one that starts with it. */
async function combineBookkeeping(
  git: Git,
  file: string,
  { to, bookkeeping, tasks }: CheckoutMove,
): Promise<Uint8Array | null> {
  if (!bookkeeping.paths.includes(file)) return null;
  const mine = await readFile(path.join(git.cwd, file)).catch(() => null);
  const theirs = await readAsCheckedOut(git, to, file);
  if (mine === null || theirs === null) return null;

  if (file === bookkeeping.log) {
    const unix = (log: Buffer): string => log.toString().replaceAll("\r\n", "\n");
    return unix(theirs).startsWith(unix(mine)) ? theirs : null;
  }
  return withMarksOf(bookkeeping, file, mine, theirs, tasks);
}
