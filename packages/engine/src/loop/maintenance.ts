import { existsSync } from "node:fs";
import { discard, listRefs, removeRefs } from "@pawl/git";
import type { Home } from "../home.ts";
import { runIntent } from "../machines/run-machine.ts";
import { isSettled } from "../machines/task.ts";
import type { Clock } from "../ports/clock.ts";
import { changeRef, taskFolderOf } from "../ports/request-ids.ts";
import type { RunSettings } from "../ports/settings.ts";
import { sync, type SyncParts } from "../tip/sync.ts";
import { undoTask, type UndoParts } from "../tip/undo.ts";

const pruneEveryMs = 60_000;

interface Parts extends UndoParts {
  settings: SyncParts["settings"] & Pick<RunSettings, "syncEveryMs" | "retentionMs">;
  home: Home;
  clock: Clock;
}

/** What a long run does now and then. Nothing lands meanwhile, but agents at work go on. */
export class Maintenance {
  readonly #parts: Parts;
  #syncedAt = -Infinity;
  #prunedAt = -Infinity;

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
    if (
      retentionMs !== undefined &&
      clock() - this.#prunedAt >= Math.min(pruneEveryMs, retentionMs)
    )
      return () => this.#prune(clock() - retentionMs);
    return null;
  }

  /** Removes the logs and refs of the tasks that were settled before that time. */
  async #prune(before: number): Promise<void> {
    const { record, home, git, clock } = this.#parts;
    const old = record.tasks.filter(
      (task) => isSettled(task) && task.updatedAt < before && task.snapshot.context.attempt > 0,
    );
    for (const folder of old.map(({ id }) => taskFolderOf(record.id, id))) {
      // The logs go last, so they say whether there is anything left to do.
      if (!existsSync(home.logs(folder))) continue;
      await removeRefs(git, "retention", await listRefs(git, changeRef(`${folder}/`)));
      discard(home.logs(folder));
    }
    this.#prunedAt = clock();
  }
}
