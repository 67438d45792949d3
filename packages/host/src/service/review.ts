import {
  readBranchCommits,
  readCommitDiff,
  readStatus,
  type BranchCommit,
  type Diff,
  type RunRow,
} from "@pawl/engine";
import { blobSize, findObject, readObject, type Git } from "@pawl/git";
import { oneLine } from "@pawl/process";
import type { Parts } from "../parts.ts";
import { doubtOf } from "../proof.ts";
import { checkoutOf } from "../select.ts";

export interface ReviewedCommit extends BranchCommit {
  /** Zero unless its task is doubtful, and the higher the graver. */
  doubt: number;
}

const largestBlob = 16 * 1024 * 1024;

/** What a person reads before a run is merged. */
export class Review {
  readonly #parts: Parts;
  readonly #row: RunRow;

  constructor(parts: Parts, row: RunRow) {
    this.#parts = parts;
    this.#row = row;
  }

  async commits(): Promise<ReviewedCommit[]> {
    const { store, clock } = this.#parts;
    const commits = await readBranchCommits(store, await this.#git(), this.#row);
    const { tasks } = readStatus(store, this.#row, clock());
    // A trailer holds an id on one line.
    const ids = new Map(tasks.map(({ id }) => [oneLine(id), id]));
    const landed = new Map(tasks.map((task) => [task.commit, task]));
    return commits.map((commit) => {
      const task = landed.get(commit.commit);
      const id = task?.id ?? ids.get(commit.task ?? "") ?? null;
      return { ...commit, task: id, doubt: task ? doubtOf(task) : 0 };
    });
  }

  async diff(commit: string): Promise<Diff | null> {
    return readCommitDiff(await this.#git(), this.#row, commit);
  }

  /** By the id that a patch gives it. */
  async blob(id: string): Promise<Buffer | null> {
    const git = await this.#git();
    const found = await findObject(git, `${id}^{blob}`);
    if (found === null || (await blobSize(git, found)) > largestBlob) return null;
    return readObject(git, found);
  }

  async #git(): Promise<Git> {
    return (await checkoutOf(this.#parts, this.#row, [this.#row.checkout])).git;
  }
}
