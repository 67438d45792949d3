import { existsSync, renameSync, writeFileSync } from "node:fs";
import { mkdir, mkdtemp, readdir, readFile } from "node:fs/promises";
import path from "node:path";
import type { Home } from "@pawl/engine";
import {
  interruptedWork,
  runMarker,
  taskFolderOf,
  type Change,
  type FolderRequest,
  type SetupFailure,
  type Watch,
  type WorkResult,
} from "@pawl/engine/ports";
import { PawlError } from "@pawl/errors";
import {
  borrowObjects,
  discard,
  readAsCheckedOut,
  treeOf,
  uncommit,
  type Repository,
} from "@pawl/git";
import type { Environment } from "@pawl/process";
import { capture, type CaptureOptions } from "./capture.ts";
import type { LocalRunner } from "./local-runner.ts";
import { PooledWorktree } from "./pooled-worktree.ts";
import { prepare } from "./setup.ts";
import { readState, writeState } from "./state-file.ts";
import { captureOptions } from "./work.ts";
import { withoutLinks, worktreesRoot } from "./worktree-folder.ts";

type Worked = Extract<WorkResult, { kind: "worked" }>;

const stateFile = "opened.json";

/** What a folder was made from. It is stored once the folder is ready. */
export interface Opened {
  dir: string;
  request: FolderRequest;
  /** The attempt whose change it was given. */
  attempt: number | null;
  capture: CaptureOptions;
}

/** A worktree in which a person works on a task. It is in no pool, so nothing reuses or collects it. */
export class OpenFolder {
  readonly #repository: Repository;
  readonly #runId: string;
  readonly #state: string;
  readonly #files: string;

  constructor(
    { home, env, repository }: { home: Home; env: Environment; repository: Repository },
    runId: string,
    taskId: string,
  ) {
    const name = path.join("open", taskFolderOf(runId, taskId));
    this.#repository = repository;
    this.#runId = runId;
    this.#state = path.join(home.dir, name);
    this.#files = path.join(withoutLinks(worktreesRoot(home, env)), name);
  }

  /** The name of the lock to hold while it is made, captured or removed. */
  get lock(): string {
    return this.#state;
  }

  /** The project may have moved since, so the folder is told where it is. */
  async find(): Promise<Opened | null> {
    const opened = await openedIn(this.#state);
    if (opened && existsSync(path.join(opened.dir, runMarker))) this.#link(opened.dir);
    return opened;
  }

  /** The seed's files are left uncommitted. A folder whose setup has failed is still open. */
  async open(
    runner: LocalRunner,
    { request, attempt }: Pick<Opened, "request" | "attempt">,
    watch: Watch,
  ): Promise<{ dir: string; failure: SetupFailure | null }> {
    const pooled = await this.#worktree();
    await pooled.reset();
    const { dir } = pooled.worktree;
    return runner.inWorktree(pooled, request, watch, async (context) => {
      const prepared = await prepare(context, request.seed ?? request.start).finally(() =>
        pooled.close(),
      );
      watch.signal.throwIfAborted();
      await uncommit(context.git, dir, request.start);
      this.#link(dir);
      const options = captureOptions(context, request, request.start);
      await writeState(this.#file, { dir, request, attempt, capture: options } satisfies Opened);
      return { dir, failure: prepared.kind === "ready" ? null : prepared };
    });
  }

  /** Its files as a change, which is kept under a ref. The folder is left as it is. */
  async capture(
    runner: LocalRunner,
    { dir, request, capture: options }: Opened,
  ): Promise<Pick<Worked, "change" | "leaks" | "ignored">> {
    // A report of an earlier try must not count again.
    const folder = await mkdtemp(path.join(this.#state, "capture-"));
    const { worktree } = await this.#worktree();
    const change = await capture(this.#repository, worktree, {
      ...options,
      folder,
      isPersons: true,
    });
    const { leaks, ignored, uncaptured } = (await runner.withFindings(
      { ...interruptedWork, change },
      request,
      folder,
    )) as Worked;
    if (uncaptured === undefined) return { change, leaks, ignored };
    throw new PawlError(
      "usage",
      `No commit can hold all that is in ${dir}. ${uncaptured.replace(/^The agent/, "Somebody")}`,
      "Mend that, and run `pawl done` again.",
    );
  }

  /** Whether its files are still those of that change. */
  async holds(runner: LocalRunner, opened: Opened, change: Change | null): Promise<boolean> {
    const treeIn = (some: Change | null): Promise<string> =>
      treeOf(this.#repository.git, some?.commit ?? opened.request.start);
    const now = await this.capture(runner, opened).catch(() => null);
    return now !== null && (await treeIn(now.change)) === (await treeIn(change));
  }

  /** What is in it that no change holds, and that removing it would lose. */
  async leftovers({ dir, request }: Opened): Promise<string[]> {
    const edited: string[] = [];
    for (const file of request.bookkeeping) {
      const now = await readFile(path.join(dir, file)).catch(() => null);
      const given = now && (await readAsCheckedOut(this.#repository.git, request.start, file));
      if (now && !given?.equals(now))
        edited.push(`an edit to ${file}, which Pawl takes only from your checkout`);
    }
    return [...edited, ...(existsSync(path.join(dir, ".git/logs/refs/stash")) ? ["a stash"] : [])];
  }

  /** Swaps its files, which are those of the commit `from`, for the same change on a newer start. Ignored files stay. */
  async moveTo(
    opened: Opened,
    from: string,
    { start, seed }: Pick<FolderRequest, "start" | "seed">,
  ): Promise<void> {
    const { git } = (await this.#worktree()).worktree;
    await git.run(["read-tree", from]);
    await git.run(["read-tree", "--reset", "-u", seed ?? start]);
    await uncommit(this.#repository.git, opened.dir, start);
    const moved = {
      request: { ...opened.request, start, seed },
      capture: { ...opened.capture, start, parent: start },
    };
    await writeState(this.#file, { ...opened, ...moved } satisfies Opened);
  }

  remove({ dir }: Opened): void {
    // It is renamed first, so that a kill never leaves half of it open.
    const closed = `${path.dirname(dir)}.closed`;
    discard(closed);
    renameSync(path.dirname(dir), closed);
    discard(closed);
    discard(this.#state);
  }

  #link(dir: string): void {
    borrowObjects(this.#repository, dir);
    const marker = { runId: this.#runId, checkout: this.#repository.root };
    writeFileSync(path.join(dir, runMarker), JSON.stringify(marker));
  }

  async #worktree(): Promise<PooledWorktree> {
    await mkdir(this.#state, { recursive: true });
    // PAWL_WORKTREES may have changed since, and a takeover would then remove the folder.
    const opened = await this.find();
    return PooledWorktree.takeOver(
      this.#repository,
      this.#state,
      opened ? path.dirname(opened.dir) : this.#files,
    );
  }

  get #file(): string {
    return path.join(this.#state, stateFile);
  }
}

/** Whether a person has a folder open for any task of the run. */
export async function hasOpenFolder(home: Home, runId: string): Promise<boolean> {
  const folder = path.join(home.dir, "open", runId);
  for (const name of await readdir(folder).catch(() => []))
    if (await openedIn(path.join(folder, name))) return true;
  return false;
}

/** Null unless it is open. Deleting the folder closes it. */
async function openedIn(state: string): Promise<Opened | null> {
  const opened = await readState<Opened>(path.join(state, stateFile));
  return opened && existsSync(opened.dir) ? opened : null;
}
