import type { CheckRequest, Rung, RungFacts, SetAside } from "@pawl/engine/ports";
import {
  changedFiles,
  editTree,
  entriesAt,
  literalPattern,
  treeOf,
  withStandIns,
  writeBlob,
  type TreeEdits,
  type TreeEntry,
} from "@pawl/git";
import { runRung } from "../commands.ts";
import { holderAmong } from "../paths.ts";
import { withChanges, type RequestContext } from "../request-context.ts";
import { switchTo } from "../setup.ts";

/** How a rung sees the bookkeeping. Null is the commit as it is. */
export type View = SetAside | null;

/** A view, or the commit without its done marks. That one is only used in experiments. */
type Trial = View | "unmarked";

/** Keeps a command line well inside what a program is allowed. */
const mostPaths = 2000;

/** A prepared worktree, in which each rung runs on the commit with or without the bookkeeping. */
export class RungRunner {
  readonly #context: RequestContext;
  readonly #request: CheckRequest;
  readonly #commits = new Map<Trial, { commit: string; parent: string }>();
  #shown: { view: Trial; context: RequestContext } | null = null;
  #checkedOut: string;
  #hasEdits = false;
  /** The untracked paths that were there before the current rung. Null until a rung has run. */
  #leftBefore: string[] | null = null;
  /** No tracked file differed after the last rung. */
  isUnedited = false;

  constructor(context: RequestContext, request: CheckRequest) {
    this.#context = context;
    this.#request = request;
    this.#checkedOut = request.commit;
    this.#commits.set(null, request);
  }

  get isInterrupted(): boolean {
    return this.#context.watch.signal.aborted;
  }

  /** Two views with the same tree need only one run. */
  async treeOf(view: Trial): Promise<string> {
    const { git } = this.#context;
    const tree = await treeOf(git, this.#request.commit);
    return editTree(git, tree, await this.#editsFor(view));
  }

  async hasMarks(): Promise<boolean> {
    return (await this.treeOf("unmarked")) !== (await this.treeOf(null));
  }

  async run(view: Trial, rung: Rung, { isRerun = false } = {}): Promise<RungFacts> {
    const shown = await this.#show(view);
    await (isRerun ? this.#removeLeftovers() : this.#noteLeftovers());
    const { watch, pooled, workspace } = shown;
    const onProgress: typeof watch.onProgress = (progress) => {
      if (!isRerun || progress.type !== "rung.started") watch.onProgress(progress);
    };
    const name = view && isRerun ? `${rung.name}-without-bookkeeping` : rung.name;
    const everyFailure = this.#request.everyRung && !rung.own;
    const ran = await runRung(
      { ...shown, everyFailure, watch: { ...watch, onProgress } },
      { ...rung, name },
    );
    if (this.isInterrupted) return { ...ran, rung, edited: [] };
    const touched = await pooled.worktree.editedFiles();
    const isCopied = holderAmong(workspace.copy.map(({ to }) => to));
    const edited = touched.filter((file) => !isCopied(file));
    this.isUnedited = touched.length === 0;
    this.#hasEdits = edited.length > 0;
    return { ...ran, rung, edited };
  }

  async #noteLeftovers(): Promise<void> {
    const { pooled, workspace } = this.#context;
    this.#leftBefore = this.#leftBefore ? await pooled.worktree.untrackedPaths(workspace.keep) : [];
  }

  /** A rerun finds what the earlier rungs built, but not what its own first run left. */
  async #removeLeftovers(): Promise<void> {
    const { pooled, workspace } = this.#context;
    const before = this.#leftBefore ?? [];
    if (before.length > mostPaths) return;
    const stay = [...before, ...pooled.outputPaths, ...pooled.copies.made];
    await pooled.worktree.clean(["node_modules", ...workspace.keep, ...stay.map(literalPattern)]);
  }

  async #show(view: Trial): Promise<RequestContext> {
    if (this.#shown?.view === view && !this.#hasEdits) return this.#shown.context;
    const context = this.#context;
    const { commit, parent } = this.#commits.get(view) ?? (await this.#commitsFor(view));
    this.#commits.set(view, { commit, parent });
    if (commit !== this.#checkedOut || this.#hasEdits) await switchTo(context, commit);
    this.#checkedOut = commit;
    const shown = await withChanges(
      context,
      parent,
      await changedFiles(context.git, parent, commit),
    );
    this.#shown = { view, context: shown };
    return shown;
  }

  /** The parent loses the bookkeeping too, so that it is in no diff and no list of changes. */
  async #commitsFor(view: Trial): Promise<{ commit: string; parent: string }> {
    const [{ git }, request] = [this.#context, this.#request];
    const edits = await this.#editsFor(view);
    const isTip = request.parent === request.commit;
    // The marks go to the parent, so that the plan is still among the changes.
    const parentEdits =
      view === "unmarked" && !isTip
        ? await entriesAt(git, request.commit, [...edits.keys()])
        : edits;
    const parent = await withStandIns(git, request.parent, parentEdits);
    if (isTip) return { commit: parent, parent };
    return { commit: await withStandIns(git, request.commit, edits, parent), parent };
  }

  async #editsFor(view: Trial): Promise<TreeEdits> {
    const { git, bookkeeping } = this.#context;
    if (view === "unmarked") return this.#unmarking();
    const base = this.#request.objections?.base;
    if (view === null || base === undefined || bookkeeping.length === 0) return new Map();
    const onBase = view === "as-on-base" ? await entriesAt(git, base, bookkeeping) : null;
    return new Map(bookkeeping.map((file) => [file, onBase?.get(file) ?? null]));
  }

  async #unmarking(): Promise<TreeEdits> {
    const [{ git }, { commit, objections }] = [this.#context, this.#request];
    const edits = new Map<string, TreeEntry>();
    for (const { file, base64 } of objections?.unmarked ?? []) {
      const entry = (await entriesAt(git, commit, [file])).get(file);
      if (!entry) continue;
      const id = await writeBlob(git, Buffer.from(base64, "base64"), file);
      edits.set(file, { mode: entry.mode, id });
    }
    return edits;
  }
}
