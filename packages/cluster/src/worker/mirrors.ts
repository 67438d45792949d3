import { withLock, type Home, type Store } from "@pawl/engine";
import type { Repository } from "@pawl/git";
import type { Environment } from "@pawl/process";
import { writeProjectRegistry, type LocalRunner } from "@pawl/runner";
import type { Assignment } from "../protocol/call.ts";
import { openMirror, setSettings } from "../transport/mirror.ts";
import { fetchForJob } from "./fetch.ts";
import type { Send } from "./log-uploader.ts";

export interface MirrorParts {
  home: Home;
  store: Store;
  env: Environment;
  runnerFor: (repository: Repository) => LocalRunner;
}

export interface Mirror {
  repository: Repository;
  /** It lasts as long as the worker, which keeps its worktrees warm. */
  runner: LocalRunner;
}

/** A worker's copies of the server's repositories. */
export class Mirrors {
  readonly #parts: MirrorParts;
  readonly #opened = new Map<string, Mirror>();
  /** The server's git settings, as they were last written to each mirror. */
  readonly #settings = new Map<string, string>();

  constructor(parts: MirrorParts) {
    this.#parts = parts;
  }

  /** The job's mirror, with the job's code in it. */
  for(assignment: Assignment, send: Send): Promise<Mirror> {
    const { project, layout } = assignment;
    const { home, store, env, runnerFor } = this.#parts;
    const dir = home.mirror(project);
    return withLock(store, dir, async () => {
      let mirror = this.#opened.get(dir);
      if (!mirror) {
        const repository = await openMirror(dir, layout, env);
        this.#opened.set(dir, (mirror = { repository, runner: runnerFor(repository) }));
      }
      const settings = JSON.stringify(layout.settings);
      if (settings !== this.#settings.get(dir))
        await setSettings(mirror.repository, layout.settings);
      this.#settings.set(dir, settings);
      await writeProjectRegistry(dir, assignment.registry);
      await fetchForJob(mirror.repository, assignment, send);
      return mirror;
    });
  }

  close(): void {
    for (const { runner } of this.#opened.values()) runner.close();
  }
}
