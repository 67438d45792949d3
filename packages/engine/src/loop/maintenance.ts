import { GitError, packCommits, type Repository } from "@pawl/git";
import type { Home } from "../home.ts";
import { runIntent } from "../machines/run-machine.ts";
import type { Clock } from "../ports/clock.ts";
import type { RunSettings } from "../ports/settings.ts";
import { sync, type SyncParts } from "../tip/sync.ts";
import { undoTask, type UndoParts } from "../tip/undo.ts";
import { expiredTasks, removeAttempts } from "./retention.ts";

const pruneEveryMs = 60_000;
/** Commits between two packs, and the fewest that are worth one when the run comes to rest. */
const packEvery = { working: 100, ending: 5 };

interface Parts extends UndoParts {
  settings: SyncParts["settings"] & Pick<RunSettings, "syncEveryMs" | "retentionMs">;
  home: Home;
  repository: Repository;
  clock: Clock;
}

/** What a long run does now and then. Nothing lands meanwhile, but agents at work go on. */
export class Maintenance {
  readonly #parts: Parts;
  #syncedAt = -Infinity;
  #prunedAt = -Infinity;
  /** The tips since the last pack, and the one before them. */
  readonly #tips = new Set<string | null>();

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  next(): (() => Promise<void>) | null {
    const { record, settings, tip, clock } = this.#parts;
    const { snapshot } = record.row;
    const { syncEveryMs, retentionMs } = settings;
    const [undo] = snapshot.context.undosAsked ?? [];
    if (undo) return () => undoTask(this.#parts, undo);
    const isSyncTime =
      syncEveryMs !== undefined &&
      clock() - this.#syncedAt >= syncEveryMs &&
      runIntent(snapshot) === "working";
    if (snapshot.context.syncAsked || isSyncTime)
      return () => sync(this.#parts).finally(() => (this.#syncedAt = clock()));
    if (tip.isAtCheckpoint())
      return async () => tip.adopt(await tip.find(), { atCheckpoint: true });
    if (clock() - this.#prunedAt >= Math.min(pruneEveryMs, retentionMs ?? Infinity))
      return () => this.#prune();
    if (this.#tips.add(record.row.tip).size > packEvery.working) return () => this.#pack();
    return null;
  }

  async finish(): Promise<void> {
    if (this.#tips.size > packEvery.ending) await this.#pack();
  }

  async #prune(): Promise<void> {
    const { record, settings, clock } = this.#parts;
    const expired = expiredTasks(record.tasks, settings.retentionMs, clock());
    await removeAttempts(this.#parts, record.id, expired);
    this.#prunedAt = clock();
  }

  async #pack(): Promise<void> {
    const { record, repository } = this.#parts;
    const { tip, baseCommit } = record.row;
    this.#tips.clear();
    await packCommits(repository, tip ?? baseCommit, baseCommit).catch((error: unknown) => {
      if (!(error instanceof GitError)) throw error;
      record.notice("warning", `The run's commits stay unpacked for now. ${error.message}`);
    });
  }
}
