import { fileChanges, pawlAuthor, treeOf, writeCommit } from "@pawl/git";
import { digest } from "@pawl/process";
import type { Climb } from "../ladder/ladder.ts";
import { afterRenames, regressions } from "../ladder/ratchet.ts";
import type { Failure } from "../machines/failure.ts";
import { missingStop } from "../machines/stop.ts";
import type { Task } from "../machines/task.ts";
import type { ShipParts } from "./parts.ts";

export type Verdict = { kind: "green"; rungs: string[] } | { kind: "red"; failure: Failure };

/** Climbs the ladder on slices, and on no tree twice. */
export class Trials {
  readonly #parts: ShipParts;
  readonly #climbs = new Map<string, Promise<Exclude<Climb, { kind: "interrupted" }>>>();

  constructor(parts: ShipParts) {
    this.#parts = parts;
  }

  /**
   * Under the ratchet it may have the failures of `base`. The checks of `tasks` count only where the
   * project has no ladder.
   */
  async verdictOn(files: string, base: string, tasks: readonly Task[]): Promise<Verdict> {
    const { git, settings } = this.#parts;
    if (!settings.verify) return { kind: "green", rungs: [] };
    const tree = await treeOf(git, files);
    const climb = await this.#climb(tree, base, tasks);
    if (climb.kind === "red") return climb;
    const green = { kind: "green", rungs: climb.checks.map(({ rung }) => rung) } as const;
    if (climb.results.reds.length === 0) return green;
    const { tally } = (await this.#climb(await treeOf(git, base), base, tasks)).results;
    const allowed = afterRenames(tally, await fileChanges(git, base, tree));
    const [failure] = regressions(allowed, climb.results);
    return failure ? { kind: "red", failure } : green;
  }

  async #climb(
    tree: string,
    base: string,
    tasks: readonly Task[],
  ): Promise<Exclude<Climb, { kind: "interrupted" }>> {
    const { git, tools, ladder, record, watch } = this.#parts;
    const draft = { tree, parents: [base], message: "A slice to try" };
    const commit = await writeCommit(git, pawlAuthor, draft);
    const rungs = await tools.finalLadder(commit, tasks);
    const climb = async (): Promise<Exclude<Climb, { kind: "interrupted" }>> => {
      const id = `${record.run.row.id}/ship`;
      const climbed = await ladder.climb(commit, watch, { id, rungs });
      watch.signal.throwIfAborted();
      if (climbed.kind === "interrupted") throw new Error("A climb was interrupted by nobody");
      // A tool that is not installed says nothing about the slice.
      if (climbed.kind === "red" && climbed.failure.kind === "rung" && climbed.failure.missing)
        throw missingStop(climbed.failure);
      return climbed;
    };
    // Not by the tasks, or the base would be climbed again for every slice.
    const key = digest([tree, rungs]);
    const known = this.#climbs.get(key) ?? climb();
    this.#climbs.set(key, known);
    return known;
  }
}
