import { stat } from "node:fs/promises";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { PawlError } from "@pawl/errors";
import { checkoutBranch, commitsBeyond, treeOf } from "@pawl/git";
import { markOpen, planMarker, type Plan } from "@pawl/plan";
import { shortList } from "@pawl/process";
import { isDropped } from "../kinds/kind-of.ts";
import { RunStop } from "../machines/stop.ts";
import { isSettled, type Task } from "../machines/task.ts";
import { trackerQueryOf } from "../ports/tracker.ts";
import type { Persistence, RunRecord } from "../store/record.ts";
import { saveInputs, type Inputs, type RunRow } from "../store/runs.ts";
import { followFolder } from "./bookkeeping.ts";
import { readInputs, type GuidanceParts } from "./guidance-files.ts";
import type { IssueFeed } from "./issue-feed.ts";
import { isUnchanged, loadPlan, replayPlan, sourceOf, type LoadedPlan } from "./load.ts";
import { isReplaced, planChanges } from "./plan-changes.ts";
import { withPlan } from "./plan-files.ts";
import type { TaskSource } from "./source.ts";

/** Time enough to finish saving a file, and not a night lost to a typo. */
const patienceMs = 15_000;
const headFollowsMs = 100;

/** The last good reading of the user's checkout. */
export interface Reading {
  readonly plan: Plan;
  readonly files: Inputs;
}

interface Parts extends GuidanceParts, Pick<Persistence, "store" | "clock"> {
  record: RunRecord;
}

/** Keeps a run's tasks in line with their source, which the user may edit at any time. */
export class RunInputs implements Reading {
  readonly source: TaskSource;
  readonly #parts: Parts;
  readonly #feed: IssueFeed | undefined;
  #reading: Reading;
  #lookedFor: string | null = null;
  #unreadableSince: number | null = null;
  /** A long plan takes far longer to read than to mark. */
  #marker: ReturnType<typeof planMarker> | null = null;

  constructor(parts: Parts, reading: Reading, feed?: IssueFeed) {
    this.source = sourceOf(parts.record.row);
    this.#feed = feed;
    this.#parts = parts;
    this.#reading = reading;
  }

  get plan(): Plan {
    return this.#reading.plan;
  }

  get files(): Inputs {
    return this.#reading.files;
  }

  /** Takes in the user's edits. False while it waits for a plan that it can read, or for git. */
  async refresh({ isEnding = false } = {}): Promise<boolean> {
    const { record, repository, clock } = this.#parts;
    const { row } = record;
    if (trackerQueryOf(row.plan)) return this.#refreshIssues(isEnding);
    if (row.pinned || isAway(row, await checkoutBranch(repository))) return true;

    const edited = await this.#readPlan();
    if (edited === null && clock() < (this.#unreadableSince ?? 0) + patienceMs) return false;
    const loaded = edited ?? this.#reading;
    const files = await readInputs(this.#parts, row.plan, loaded.files);
    if (isDeepStrictEqual(files, this.files)) return true;

    // While git switches branches, the files may belong to either. It writes them under the
    // index's lock, and HEAD a moment after that, and no lock covers the moment in between.
    const lockFile = path.join(repository.gitDir, "index.lock");
    const lock = await stat(lockFile).catch(() => null);
    if (lock && clock() < lock.mtimeMs + patienceMs) return false;
    if (lock) {
      record.warnOnce(
        `Edits to the plan and the guidance do not count while ${lockFile} is there. If no git is at work in the checkout, remove it.`,
      );
      return true;
    }
    await followFolder(repository.git, this.#parts.bookkeeping, files.plan);
    await sleep(headFollowsMs);
    if (!isAway(row, await checkoutBranch(repository))) this.accept({ plan: loaded.plan, files });
    return true;
  }

  /** An issue may have been closed while it was worked on. Null if there is no need to look. */
  lookBeforeLanding(candidate: string): Promise<unknown> | null {
    if (!this.#feed || this.#lookedFor === candidate) return null;
    this.#lookedFor = candidate;
    return this.#refreshIssues(false);
  }

  /** Makes a new reading the run's. */
  accept({ plan, files }: Reading): void {
    const { record, store } = this.#parts;
    const name = record.row.plan;
    const isEdited = plan !== this.plan;
    if (isEdited && isReplaced(record.tasks, plan)) {
      throw new RunStop({
        reason: "plan-replaced",
        message: `${name} holds another plan now: none of the tasks that landed is in it.`,
        cure: "`pawl run` starts it as a new run, on a branch of its own.",
      });
    }
    record.write(() => {
      saveInputs(store, record.id, files);
      const joined = plan.tasks.flatMap(({ id }) => (record.task(id) ? [] : id));
      if (this.#feed && joined.length > 0)
        record.notice("info", `New in ${name}: ${shortList(joined, 10)}.`);
      if (isEdited && !this.#feed)
        record.notice("info", `${name} has changed; going on with the new version.`);
      this.apply(plan);
    });
    if (isEdited) this.#marker = null;
    this.#reading = { plan, files };
  }

  /** Tells every task what the plan says of it. */
  apply(plan = this.plan): void {
    const { record, clock } = this.#parts;
    record.applyPlan(planChanges(record.tasks, plan, new Map(), clock()));
  }

  /** What is due without an edit: the next task of a goal, or a done mark or removal that came while its task was busy. */
  catchUp(): void {
    const { record } = this.#parts;
    const lags = (task: Task): boolean =>
      (task.snapshot.value === "pending" || task.snapshot.value === "blocked") &&
      ((task.spec.done && !task.snapshot.context.hasStaleMark) || isDropped(task));
    if (record.tasks.some(lags)) this.apply();

    const { openEnded } = this.source;
    if (!openEnded || !record.tasks.every(isSettled)) return;
    const { plan } = replayPlan(record.row, this.files, record.tasks);
    this.#reading = { plan, files: this.files };
    const next = plan.tasks.find(({ id }) => !record.task(id));
    if (next === undefined) return;
    const event = openEnded.eventFor(record.tasks);
    record.write(() => {
      this.apply();
      if (event) record.send(next.id, event);
    });
  }

  /** The user's bytes, with a mark for these tasks and for each that has landed, and none for what is undone. */
  marked(tasks: readonly Task[] = [], undone: readonly Task[] = []): Uint8Array {
    return this.#mark(this.#parts.record.tasks, tasks, undone);
  }

  #mark(all: readonly Task[], tasks: readonly Task[], undone: readonly Task[]): Uint8Array {
    const [ids, gone] = [tasks, undone].map((some) => new Set(some.map(({ id }) => id)));
    const isDone = ({ id, snapshot }: Task): boolean =>
      !gone?.has(id) && (ids?.has(id) || snapshot.value === "committed");
    const isStale = (task: Task): boolean =>
      !isDone(task) && Boolean(gone?.has(task.id) || task.snapshot.context.hasStaleMark);
    const [done, open] = [
      this.source.marks(all.filter(isDone)),
      this.source.marks(all.filter(isStale)),
    ];
    const { plan, attached } = this.files;
    const tag = attached.tag ?? undefined;
    const readAs = this.plan.tasks[0]?.readAs;
    const marked =
      done.length === 0 ? plan : (this.#marker ??= planMarker(plan, tag, readAs))(done);
    return open.length === 0 ? marked : markOpen(marked, open, tag, readAs);
  }

  /**
   * The commit's tree with the plan as it stands now, but with no mark for a task that has landed
   * after that commit. Null if the commit has that plan already.
   */
  async treeWithPlan(commit: string): Promise<string | null> {
    const { repository, bookkeeping, record } = this.#parts;
    const { git } = repository;
    if (bookkeeping.plan === null) return null;
    const { tasks, tip } = record;
    const later = commit === tip ? null : await commitsBeyond(git, [tip], commit);
    const known = tasks.filter(({ snapshot }) => !later?.has(snapshot.context.commit ?? ""));
    const before = await treeOf(git, commit);
    const plan = this.#mark(known, [], []);
    const tree = await withPlan(git, before, bookkeeping, plan, record.row.base);
    return tree === before ? null : tree;
  }

  async #refreshIssues(isEnding: boolean): Promise<boolean> {
    const { record } = this.#parts;
    const stored = this.files.plan;
    const bytes = this.#feed ? await this.#feed.next(stored, isEnding) : stored;
    if (bytes === null) return false;
    if (bytes.equals(stored)) return true;
    const { plan, files } = replayPlan(record.row, { ...this.files, plan: bytes }, record.tasks);
    const news = plan.warnings.filter((warning) => !this.plan.warnings.includes(warning));
    this.accept({ plan, files: await readInputs(this.#parts, record.row.plan, files) });
    for (const warning of news) record.warnOnce(warning);
    return true;
  }

  async #readPlan(): Promise<LoadedPlan | null> {
    const { record, repository, clock } = this.#parts;
    const { plan: name, mode } = record.row;
    try {
      const loaded = (await isUnchanged(repository.root, name, this.files))
        ? this.#reading
        : await loadPlan(repository.root, name, record.tasks, { mode });
      this.#unreadableSince = null;
      return loaded;
    } catch (error) {
      if (!(error instanceof PawlError)) throw error;
      if (this.#unreadableSince === null) {
        const wait = `Waiting ${patienceMs / 1000} s for it to be saved, then going on with the last good version.`;
        record.notice("warning", `${error.message} ${wait}`);
        this.#unreadableSince = clock();
      }
      return null;
    }
  }
}

/** Whether the checkout is on another branch, whose copy of the plan is not an edit of this one. */
export function isAway(row: RunRow, head: string | null): boolean {
  return head !== row.startedOn && !path.isAbsolute(row.plan) && !trackerQueryOf(row.plan);
}
