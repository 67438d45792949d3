import { constants, mkdirSync, realpathSync, symlinkSync } from "node:fs";
import { copyFile } from "node:fs/promises";
import path from "node:path";
import type { Workspace } from "@pawl/engine/ports";
import { isDiskFull, PawlError } from "@pawl/errors";
import { discard, entriesAt, foldersAbove, type Git } from "@pawl/git";
import { allOf, Inventory, type Changes } from "../inventory/inventory.ts";
import { bare, holderAmong, statsOf } from "../paths.ts";
import { CopySource, type Item } from "./source.ts";

type Copy = Workspace["copy"][number];

/**
 * Keeps the files of `copy` in a worktree the same as the user's. A single file is copied again for
 * every request. In a folder, only the files that have changed on either side are.
 */
export class Copies {
  readonly #dir: string;
  /** The copied folders, and their originals by their absolute paths without the first slash. */
  readonly #folders: Inventory;
  readonly #originals: Inventory;
  /** The real path of each copied folder's original. */
  readonly #originOf = new Map<string, string>();
  readonly #files = new Set<string>();
  #wanted: Workspace["copy"] = [];

  /** `clockFile` is a file outside the worktree that it may write. */
  constructor(dir: string, clockFile: string) {
    this.#dir = dir;
    this.#folders = new Inventory(dir, clockFile);
    this.#originals = new Inventory("/", clockFile);
  }

  /** The paths in the worktree that it has copied. */
  get made(): string[] {
    return [...this.#files, ...this.#originOf.keys()];
  }

  want(copies: Workspace["copy"]): void {
    if (JSON.stringify(copies) !== JSON.stringify(this.#wanted)) this.clear();
    this.#wanted = copies;
  }

  /** Forgets what it has copied, and ends its watches. */
  clear(): void {
    for (const each of [this.#folders, this.#originals, this.#originOf, this.#files]) each.clear();
  }

  /** Leaves alone a folder that has become one of setup's `outputs`. */
  async bringIn(
    git: Git,
    { commit, thorough }: { commit: string; thorough: boolean },
    outputs: readonly string[],
  ): Promise<void> {
    if (this.#wanted.length === 0) return;
    const source = new CopySource(git, this.#wanted);
    const setups = new Set(outputs.flatMap((entry) => [entry, ...foldersAbove(entry)]));
    const here = await this.#folders.changes({ thorough });
    const there = allOf(await this.#originals.changes()).map((file) => `/${file}`);
    const stale = [...(await untracked(git, commit, here.added)), ...here.changed, ...here.removed];

    for (const copy of this.#wanted.filter(({ to }) => !setups.has(`${to}/`))) {
      try {
        await this.#bringOne(source, copy, stale, there);
      } catch (cause) {
        if (isDiskFull(cause)) throw cause;
        throw new PawlError(
          "environment",
          `Could not copy ${copy.from} into the worktree: ${(cause as Error).message}`,
          "Restore that file, or take it out of `copy`.",
          { cause },
        );
      }
    }
    if (stale.length + there.length > 0) await this.#folders.changes();
  }

  /** Stops updating the copied folders that setup has changed. They become that step's outputs. */
  async giveUpChangedFolders(): Promise<Changes> {
    const changes = await this.#folders.changes();
    for (const folder of new Set(allOf(changes).map(holderAmong(this.#originOf.keys()))))
      if (folder !== undefined) this.#forget(folder);
    return changes;
  }

  async #bringOne(
    source: CopySource,
    { from, to }: Copy,
    stale: string[],
    there: string[],
  ): Promise<void> {
    const top = await source.item(from, to);
    const origin = top?.kind === "folder" ? realpathSync(top.from) : undefined;
    if (origin !== undefined && origin === this.#originOf.get(to)) {
      const inner = [
        ...stale.filter(holderAmong([to])).map((file) => file.slice(to.length)),
        ...there.filter(holderAmong([origin])).map((file) => file.slice(origin.length)),
      ];
      for (const rest of new Set(inner)) {
        this.#makeParents(to + rest);
        discard(path.join(this.#dir, to + rest));
        if (statsOf(origin + rest)) await this.#write(source.items(origin + rest, to + rest));
      }
      return;
    }

    this.#makeParents(to);
    if (this.#originOf.has(to)) discard(path.join(this.#dir, to));
    this.#forget(to);
    // The original is listed first, so that a change during the copy is seen next time.
    if (origin !== undefined) this.#originals.add(origin.slice(1));
    if (top === null) discard(path.join(this.#dir, to));
    await this.#write(source.items(from, to));
    if (origin === undefined) {
      this.#files.add(to);
    } else {
      this.#originOf.set(to, origin);
      this.#folders.add(to);
    }
  }

  async #write(items: AsyncIterable<Item>): Promise<void> {
    for await (const item of items) {
      const target = path.join(this.#dir, item.to);
      const there = statsOf(target);
      if (item.kind === "folder" && there?.isDirectory()) continue;
      if (there) discard(target);
      if (item.kind === "link") symlinkSync(item.target, target);
      else if (item.kind === "folder") mkdirSync(target, item.mode | 0o700);
      else await copyFile(item.from, target, constants.COPYFILE_FICLONE);
    }
  }

  /** A committed link on the way could lead the copy out of the worktree. */
  #makeParents(file: string): void {
    for (const folder of foldersAbove(file)) {
      const at = path.join(this.#dir, bare(folder));
      if (statsOf(at)?.isSymbolicLink()) discard(at);
      mkdirSync(at, { recursive: true });
    }
  }

  #forget(to: string): void {
    const origin = this.#originOf.get(to);
    this.#originOf.delete(to);
    this.#files.delete(to);
    this.#folders.drop(to);
    if (origin !== undefined && ![...this.#originOf.values()].includes(origin))
      this.#originals.drop(origin.slice(1));
  }
}

/** The checkout itself adds to a copied folder if the commit tracks a file there. */
async function untracked(git: Git, commit: string, paths: readonly string[]): Promise<string[]> {
  if (paths.length === 0) return [];
  const tracked = await entriesAt(git, commit, paths);
  return paths.filter((file) => !tracked.has(file));
}
