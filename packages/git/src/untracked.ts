import { isUtf8 } from "node:buffer";
import { lstatSync, readdirSync, type Dirent } from "node:fs";
import { isDenied } from "./folders.ts";
import { GitError, type Git } from "./git.ts";
import { folderMode, readFolder, treeOf } from "./objects.ts";

/** What was found in one tracked folder. Names are bytes, as git has them. */
interface Listing {
  tree: string;
  /** Of the folder on disk. Null if it was so new that it could change again within the same tick. */
  stamp: string | null;
  untracked: string[];
  /** The tracked folders that are in it, each with its tree. */
  folders: [name: string, tree: string][];
}

/** The coarsest clock of a common file system. */
const tickMs = 2000;
/** With more, git is as quick to go over everything. */
const mostPaths = 100;

/**
 * Says where a worktree has untracked files, so that git need not look for them everywhere. A
 * folder's change time moves whenever it gains or loses an entry, and no program can set it back,
 * so only the folders whose time or tree has changed are read again.
 */
export class Untracked {
  readonly #dir: string;
  #listings = new Map<string, Listing>();

  constructor(dir: string) {
    this.#dir = Buffer.from(dir).toString("latin1");
  }

  /** Paths that hold all that the commit does not track. A folder ends in a slash. Null if git must search. */
  async paths(git: Git, commit: string): Promise<string[] | null> {
    const listings = new Map<string, Listing>();
    const found: Buffer[] = [];
    try {
      const open: [folder: string, tree: string][] = [["", await treeOf(git, commit)]];
      for (const [folder, tree] of open) {
        const listing = this.#unchanged(folder, tree) ?? (await this.#list(git, folder, tree));
        listings.set(folder, listing);
        for (const name of listing.untracked) found.push(Buffer.from(folder + name, "latin1"));
        for (const [name, inner] of listing.folders) open.push([`${folder}${name}/`, inner]);
      }
    } catch (error) {
      const isGone = (error as NodeJS.ErrnoException).code === "ENOENT";
      if (error instanceof GitError || isGone || isDenied(error)) return null;
      throw error;
    }
    this.#listings = listings;
    return found.length <= mostPaths && found.every((name) => isUtf8(name))
      ? found.map(String)
      : null;
  }

  #unchanged(folder: string, tree: string): Listing | undefined {
    const last = this.#listings.get(folder);
    return last?.tree === tree && last.stamp && last.stamp === this.#stampOf(folder)
      ? last
      : undefined;
  }

  async #list(git: Git, folder: string, tree: string): Promise<Listing> {
    const tracked = await readFolder(git, tree);
    const listing: Listing = { tree, stamp: this.#stampOf(folder), untracked: [], folders: [] };
    const options = { withFileTypes: true, encoding: "latin1" } as const;
    for (const found of readdirSync(this.#absolute(folder), options) as Dirent[]) {
      const { name } = found;
      const entry = tracked.get(name);
      if (entry?.mode === folderMode && found.isDirectory()) listing.folders.push([name, entry.id]);
      else if (found.isDirectory()) listing.untracked.push(`${name}/`);
      else if (entry === undefined || entry.mode === folderMode) listing.untracked.push(name);
    }
    if (folder === "") listing.untracked = listing.untracked.filter((name) => name !== ".git/");
    return listing;
  }

  /** With the inode, since a folder that is moved into another's place keeps the times of those in it. */
  #stampOf(folder: string): string | null {
    const { ino, ctimeMs } = lstatSync(this.#absolute(folder));
    return ctimeMs < Date.now() - tickMs ? `${ino} ${ctimeMs}` : null;
  }

  #absolute(folder: string): Buffer {
    return Buffer.from(`${this.#dir}/${folder}`, "latin1");
  }
}

/** The arguments that hold a git command to those paths. With null it goes over everything. */
export function within(paths: readonly string[] | null): string[] {
  return paths === null
    ? []
    : ["--", ...paths.map((name) => `:(literal)${name.replace(/\/$/, "")}`)];
}
