import { lstat, readFile, rename, writeFile } from "node:fs/promises";
import path from "node:path";
import { PawlError } from "@pawl/errors";
import {
  changedFiles,
  entriesAt,
  pathsDifferingFrom,
  readAsCheckedOut,
  switchFiles,
  untrackedUnder,
  type Git,
} from "@pawl/git";
import { shortList } from "@pawl/process";
import type { Task } from "../machines/task.ts";
import type { Bookkeeping } from "../sources/bookkeeping.ts";
import { withMarksOf } from "../sources/plan.ts";

/** The branch was not moved, because that would harm a checkout that is on it. */
export class CheckoutInTheWay extends PawlError {}

export interface CheckoutMove {
  from: string;
  to: string;
  bookkeeping: Bookkeeping;
  tasks: readonly Task[];
}

/**
 * Brings a checkout's files and index from one commit to another; the caller then moves its
 * branch. It overwrites nothing of the user's, and it can be repeated after a crash.
 */
export async function bringCheckout(git: Git, move: CheckoutMove): Promise<void> {
  const combined = await checkCheckoutMove(git, move);
  await switchFiles(git, move.from, move.to, [...combined.keys()]);
  for (const [file, content] of combined) {
    const target = path.join(git.cwd, file);
    // Under a fixed name, so that the repeat after a kill leaves no stray file in the user's checkout.
    await writeFile(`${target}.pawl`, content, { mode: (await lstat(target)).mode });
    await rename(`${target}.pawl`, target);
  }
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
  return withMarksOf(file, mine, theirs, tasks);
}
