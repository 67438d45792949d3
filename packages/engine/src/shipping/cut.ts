import { changedFiles, isAncestor, mergeTrees, readForCopy, treeOf, writeCommit } from "@pawl/git";
import { kindOf } from "../kinds/kind-of.ts";
import { mendDraft, refreshDraft } from "../messages/drafts.ts";
import type { Draft } from "../messages/message.ts";
import { applyChanges, othersOn, patch, sharedTree } from "./apply.ts";
import type { Change, Ledger } from "./ledger.ts";
import type { ShipParts } from "./parts.ts";

export type Cut =
  /** The base's files after each change. */
  | { kind: "applies"; trees: string[] }
  /** Those changes are in the same files. There may be none, if the files are `foreign`. */
  | { kind: "needs"; changes: Change[]; files: string[] }
  /** It conflicts with what the base has gained since the run last synced. */
  | { kind: "needs-sync"; files: string[] };

/** Builds slices on the base of one ledger. */
export class Cutter {
  readonly ledger: Ledger;
  readonly #parts: ShipParts;
  #shared: Promise<string> | undefined;

  constructor(parts: ShipParts, ledger: Ledger) {
    this.#parts = parts;
    this.ledger = ledger;
  }

  /** With `lastOnly`, the trees on the way are not wanted. */
  async cut(changes: readonly Change[], { lastOnly = false } = {}): Promise<Cut> {
    const [{ git }, { ledger }] = [this.#parts, this];
    const shared = await (this.#shared ??= sharedTree(git, ledger));
    const { trees, unresolved } = await applyChanges(git, ledger, shared, changes, { lastOnly });
    if (unresolved.length > 0) {
      const inside = new Set([...ledger.shipped, ...changes]);
      const others = [...new Set(unresolved.flatMap((file) => othersOn(ledger, file, inside)))];
      const earlier = others.filter(({ order }) => order < (changes.at(-1)?.order ?? 0));
      return { kind: "needs", changes: earlier.length > 0 ? earlier : others, files: unresolved };
    }
    const base = await treeOf(git, ledger.base);
    const carried: string[] = [];
    for (const tree of lastOnly ? trees.slice(-1) : trees) {
      const merge = base === shared ? null : await mergeTrees(git, shared, base, tree);
      if (merge?.conflicts.length) return { kind: "needs-sync", files: merge.conflicts };
      carried.push(merge?.tree ?? tree);
    }
    return { kind: "applies", trees: carried };
  }

  /** The files of a slice's head after each further change. Null if one does not fit. */
  async extend(head: string, changes: readonly Change[]): Promise<string[] | null> {
    const { git } = this.#parts;
    const trees: string[] = [];
    for (const { commit, files, isMend } of changes) {
      const onto = trees.at(-1) ?? (await treeOf(git, head));
      const merge = isMend ? null : await patch(git, onto, [`${commit}^`, commit], files);
      if (merge === null || merge.conflicts.length > 0) return null;
      trees.push(merge.tree);
    }
    return trees;
  }

  /** A commit for each change that changes anything, on `parent`. Gives the last. */
  async commit(
    sliceId: string,
    parent: string,
    changes: readonly Change[],
    trees: readonly string[],
  ): Promise<string> {
    const { git, author: committer, record } = this.#parts;
    let head = parent;
    for (const [index, change] of changes.entries()) {
      const tree = trees[index];
      if (tree === undefined || tree === (await treeOf(git, head))) continue;
      const { message: original, author } = await readForCopy(git, change.commit, committer);
      const message = change.isMend
        ? await this.#word(mendDraft(sliceId, change.files))
        : copyOf(original, `${record.run.row.id}/${sliceId}`, change);
      head = await writeCommit(git, author, { tree, parents: [head], message });
    }
    return head;
  }

  /** Gives a branch that may not be replaced these files, and the base if it lacks that. */
  async commitMerge(sliceId: string, head: string, tree: string): Promise<string> {
    const { git, author, to } = this.#parts;
    const { base } = this.ledger;
    const hasBase = await isAncestor(git, base, head);
    const message = await this.#word(
      hasBase
        ? mendDraft(sliceId, await changedFiles(git, head, tree))
        : refreshDraft(sliceId, to.baseBranch),
    );
    return writeCommit(git, author, { tree, parents: hasBase ? [head] : [head, base], message });
  }

  async #word(draft: Draft): Promise<string> {
    const { messages, record, watch } = this.#parts;
    const warnOnce = (warning: string): void => record.notice("warning", warning);
    const message = await messages.word(draft, { ...record.run, warnOnce }, watch.signal);
    watch.signal.throwIfAborted();
    return message;
  }
}

/** The copy loses the trailers by which a run knows its own commits, since it comes back with the base. */
function copyOf(message: string, slice: string, { task }: Change): string {
  const paragraphs = message.split("\n\n");
  const trailers = paragraphs.at(-1) ?? "";
  if (!/^Pawl-Run: /m.test(trailers)) return message;
  const named = /^Pawl-Task: .*(\n .*)*/m.exec(trailers)?.[0];
  const revises = task && kindOf(task.spec).revises && /^Pawl-Revises: .*/m.exec(trailers)?.[0];
  const kept = [named, revises, `Pawl-Slice: ${slice}`].filter(Boolean).join("\n");
  // A commit of an earlier Pawl closes its issue. Only the pull request may, which can stop saying so.
  const text = paragraphs.slice(0, -1).map((each) => each.replace(/^Closes (\S+)$/, "Refs $1"));
  return [...text, kept].join("\n\n");
}
