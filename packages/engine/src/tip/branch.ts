import { PawlError } from "@pawl/errors";
import {
  beforeAttemptMoves,
  CollectedObject,
  fetchBranches,
  GitError,
  isAncestor,
  listRenames,
  publish,
  pushBranch,
  pushRemote,
  readBranch,
  readRunBranch,
  resolveCommit,
  syncRef,
  updateRefs,
  type Branch,
  type Git,
  type Repository,
} from "@pawl/git";
import { isSettled } from "../machines/task.ts";
import type { RunSettings } from "../ports/settings.ts";
import type { Bookkeeping } from "../sources/bookkeeping.ts";
import type { RunRecord } from "../store/record.ts";
import type { Store } from "../store/store.ts";
import type { Cut } from "../store/stored.ts";
import { bringCheckout, CheckoutInTheWay, mendCheckout } from "./bring-checkout.ts";
import type { Fence } from "./fence.ts";
import { removedFromBase } from "./removed.ts";
import { renamedTo } from "./renamed.ts";
import { readHistory, type Landed, type Revert } from "./trailers.ts";

interface Parts {
  repository: Repository;
  store: Store;
  record: RunRecord;
  settings: Pick<RunSettings, "namedBranch" | "push">;
  bookkeeping: Bookkeeping;
  signal: AbortSignal;
}

/** The run branch in git. Nothing else moves it, and each move checks that this process owns the run. */
export class RunBranch {
  readonly #parts: Parts;
  readonly #git: Git;
  readonly #fence: Fence;

  constructor(parts: Parts, fence: Fence) {
    this.#parts = parts;
    this.#git = parts.repository.git;
    this.#fence = fence;
  }

  get #name(): string {
    return this.#parts.record.row.branch;
  }

  /** Where it is now. A person may have moved it forward, but nowhere else. */
  async find(): Promise<string> {
    const { record, settings } = this.#parts;
    const branch = await this.#read();
    await assertNotRewritten(this.#git, this.#name, record.tip, branch.commit);
    if (!record.tasks.every(isSettled)) assertMovable(this.#name, branch, settings.namedBranch);
    return branch.commit;
  }

  /** Pawl's commits and people's reverts up to a commit, newest first. */
  history(to: string, after?: string): Promise<(Landed | Revert)[]> {
    return readHistory(this.#git, after === undefined ? to : `${after}..${to}`);
  }

  /** Moves it from one commit to the next, and says whether it holds `to`, as it may after a crash. */
  async advance(from: string, to: string): Promise<boolean> {
    const branch = await this.#read();
    // A kill just after the branch had moved leaves that checkout's index locked.
    if (branch.checkedOutIn !== null && branch.commit !== from)
      await mendCheckout(this.#parts.store, this.#git.at(branch.checkedOutIn));
    // No ref names a candidate, so git may have collected it during a long stop.
    if ((await resolveCommit(this.#git, to)) === null) return false;
    const isThere = await (branch.commit === from
      ? this.#move(branch, to)
      : isAncestor(this.#git, to, branch.commit));
    if (isThere) await syncRef(this.#parts.repository, `refs/heads/${this.#name}`);
    return isThere;
  }

  /** Puts it where the run is to start. `seen` is where it was when that was worked out. */
  async cut({ commit, base, baseCommit }: Cut, seen: string | null): Promise<void> {
    const { record, repository } = this.#parts;
    const from = (await readBranch(this.#git, this.#name))?.commit ?? null;
    if (from !== seen && from !== commit) {
      throw new PawlError(
        "environment",
        `${this.#name} was moved while the run was starting, and is left as it is.`,
        "Start the run again, and it goes on from there.",
      );
    }
    // Until the branch is there, the run counts as not cut, and a restart takes it as it finds it.
    record.update({ tip: null, base, baseCommit });
    if (from !== commit)
      await publish(repository, commit, () => this.#update(`cut from ${base}`, from, commit));
    record.update({ tip: commit });
  }

  /** Another machine may have carried the run on. Its commits are then adopted like a person's. */
  async followRemote(): Promise<void> {
    const { settings, signal } = this.#parts;
    const [git, name] = [this.#git, this.#name];
    if (!settings.push) return;
    const remote = await pushRemote(git);
    await fetchBranches(git, remote, `${name}*`, signal).catch((error: unknown) => {
      if (!signal.aborted) throw error;
    });
    const ours = await readBranch(git, name);
    const theirs = await resolveCommit(git, `refs/remotes/${remote}/${name}`);
    if (ours && theirs && theirs !== ours.commit && (await isAncestor(git, ours.commit, theirs)))
      await this.#move(ours, theirs);
  }

  /** Pushes the tip, if the run is to. Gives what went wrong, unless the run was interrupted. */
  async push(): Promise<string | null> {
    const { record, settings, signal } = this.#parts;
    const [git, name] = [this.#git, this.#name];
    if (!settings.push || signal.aborted || record.tip === record.row.baseCommit) return null;
    const remote = await pushRemote(git);
    const theirs = await resolveCommit(git, `refs/remotes/${remote}/${name}`);
    if (theirs !== null && (await isAncestor(git, record.tip, theirs))) return null;
    const removed = await removedFromBase(git, record.row, record.tip);
    if (removed) return `${name} was not pushed. ${removed.message} ${removed.cure}`;
    try {
      await pushBranch(git, remote, name, record.tip, signal);
      return null;
    } catch (error) {
      if (!(error instanceof GitError)) throw error;
      if (signal.aborted) return null;
      return `Could not push ${name} to ${remote}: ${error.stderr.trim().slice(-1000)}`;
    }
  }

  /** It is first put back if it was deleted, or moved from a linked worktree of Pawl 0.1.0. */
  async #read(): Promise<Branch> {
    const { record, repository } = this.#parts;
    const branch = (await readRunBranch(repository, this.#name)) ?? (await this.#followRename());
    if (branch?.commit === record.tip) return branch;
    const back = branch
      ? ((await beforeAttemptMoves(this.#git, this.#name, record.tip)) ?? branch.commit)
      : record.tip;
    if (back === branch?.commit) return branch;

    await this.#fence.assertHeld();
    await this.#update("undo a move from an attempt", branch?.commit ?? null, back);
    record.notice(
      "warning",
      branch
        ? `${this.#name} was moved from an attempt's worktree, and has been put back. That move was to ${branch.commit.slice(0, 12)}.`
        : `${this.#name} was deleted while the run was live, and has been put back.`,
    );
    return { commit: back, checkedOutIn: branch?.checkedOutIn ?? null };
  }

  async #followRename(): Promise<Branch | null> {
    const { record } = this.#parts;
    const branch = await renamedTo(this.#git, record.row, await listRenames(this.#git));
    if (branch === null) return null;
    record.write(() => {
      record.notice("info", `${this.#name} has been renamed to ${branch}; the run goes on there.`);
      record.update({ branch });
    });
    return readBranch(this.#git, branch);
  }

  /** False if `to` has to be made again: someone moved the branch first, or git has collected a part of it. */
  async #move(branch: Branch, to: string): Promise<boolean> {
    const { repository, store, record, settings, bookkeeping } = this.#parts;
    assertMovable(this.#name, branch, settings.namedBranch);
    try {
      const update = (): Promise<void> => this.#update("land", branch.commit, to);
      const withCheckout = async (folder: string): Promise<void> => {
        await this.#fence.assertHeld();
        const move = { from: branch.commit, to, bookkeeping, tasks: record.tasks };
        await bringCheckout(store, this.#git.at(folder), move, update);
      };
      const { checkedOutIn } = branch;
      await publish(
        repository,
        to,
        checkedOutIn === null ? update : () => withCheckout(checkedOutIn),
      );
      return true;
    } catch (error) {
      if (error instanceof CollectedObject) return false;
      if (!(error instanceof GitError)) throw error;
      await this.#fence.assertHeld();
      if ((await readBranch(this.#git, this.#name))?.commit === branch.commit) throw error;
      return false;
    }
  }

  /** Compare and swap, in one transaction with the check of the owner's ref. */
  async #update(reason: string, from: string | null, to: string): Promise<void> {
    const move = { ref: `refs/heads/${this.#name}`, to, from };
    await updateRefs(this.#git, reason, [this.#fence.check, move]);
  }
}

/** Moving a branch under a checkout would make its files look like a revert of the run. */
export function assertMovable(name: string, branch: Branch | null, namedBranch?: string): void {
  if (!branch?.checkedOutIn || namedBranch === name) return;
  throw new CheckoutInTheWay(
    "environment",
    `The run branch ${name} is checked out in ${branch.checkedOutIn}.`,
    `Switch that checkout to another branch (\`git switch --detach\` keeps its files), or pass --branch ${name} to let Pawl update it.`,
  );
}

export async function assertNotRewritten(
  git: Git,
  name: string,
  left: string,
  found: string,
): Promise<void> {
  if (found === left || (await isAncestor(git, left, found))) return;
  throw new PawlError(
    "environment",
    `The run branch ${name} was rewritten: it no longer holds ${left.slice(0, 12)}, where the run left it.`,
    `Put it back with \`git branch -f ${name} ${left.slice(0, 12)}\`. To go on from the new history, \`git branch NAME ${name}\` and \`pawl run --branch NAME\`.`,
  );
}
