import { existsSync } from "node:fs";
import { discard, listRefs, removeRefs } from "@pawl/git";
import type { ActiveRun } from "../run/active-run.ts";
import { changeRef, taskFolderOf } from "../ports/request-ids.ts";
import { isSettled } from "../machines/task.ts";

const lookEveryMs = 60_000;

/** Removes the logs and refs of tasks that have been settled for longer than the user keeps them. */
export class Retention {
  readonly #run: ActiveRun;
  #lookedAt = -Infinity;

  constructor(run: ActiveRun) {
    this.#run = run;
  }

  isDue(): boolean {
    const { settings, clock } = this.#run;
    return (
      settings.retentionMs !== undefined &&
      clock() - this.#lookedAt >= Math.min(lookEveryMs, settings.retentionMs)
    );
  }

  async prune(): Promise<void> {
    const { record, settings, home, git, clock } = this.#run;
    const before = clock() - (settings.retentionMs ?? Infinity);
    const old = record.tasks.filter(
      (task) => isSettled(task) && task.updatedAt < before && task.snapshot.context.attempt > 0,
    );
    for (const folder of old.map(({ id }) => taskFolderOf(record.id, id))) {
      // The logs go last, so they say whether there is anything left to do.
      if (!existsSync(home.logs(folder))) continue;
      await removeRefs(git, "retention", await listRefs(git, changeRef(`${folder}/`)));
      discard(home.logs(folder));
    }
    this.#lookedAt = clock();
  }
}
