import type { Stats } from "node:fs";
import path from "node:path";
import { isRealFolder } from "@pawl/git";
import { bare, statsOf } from "../paths.ts";
import {
  folderSignature,
  goneSignature,
  list,
  parse,
  signatureOf,
  wasOnlyLinked,
} from "./listing.ts";
import type { Listing } from "./listing.ts";
import { Watches, type Touched } from "./watches.ts";
import { diskTime, writtenSince } from "./written.ts";

/** A folder that was added or removed stands for all that is in it. */
export interface Changes {
  added: string[];
  changed: string[];
  removed: string[];
}

export interface SavedInventory {
  roots: [string, string][];
  folders: [string, Listing][];
}

/** Up to this many characters of listings, or about a thousand files, a walk is the cheapest. */
const smallSize = 32_000;

/**
 * Knows what some files and folders hold, and says what has changed in them without looking at each
 * file again. The kernel names the folders to look at. If it cannot, `find` does, and after a
 * restart all are walked. Paths are relative to `base`.
 */
export class Inventory {
  readonly #base: string;
  readonly #clockFile: string;
  /** The files and folders that were added, each with its signature. */
  #roots = new Map<string, string>();
  #folders = new Map<string, { listing: Listing; inode: number }>();
  #size = 0;
  /** Set once a walk would be slow. Whatever changed before `since` is already in the listings. */
  #shortcut: { since: number; watches: Watches | null } | null = null;

  /** `clockFile` is a file elsewhere that it may write. */
  constructor(base: string, clockFile: string) {
    this.#base = base;
    this.#clockFile = clockFile;
  }

  /** Records a file or folder as it is now, unless it is recorded already. */
  add(entry: string): void {
    const root = bare(entry);
    if (this.#roots.has(root)) return;
    const stats = this.#statsOfRoot(root);
    this.#roots.set(root, signatureOf(stats));
    if (stats?.isDirectory()) this.#visit(root, stats, newScan());
    this.#startShortcut();
  }

  drop(entry: string): void {
    if (this.#roots.delete(bare(entry))) this.#forget(bare(entry));
    if (this.#size <= smallSize) this.#endShortcut();
  }

  keepOnly(entries: readonly string[]): void {
    const stays = new Set(entries.map(bare));
    for (const root of this.#roots.keys()) if (!stays.has(root)) this.drop(root);
  }

  /** Forgets everything, and ends its watches. */
  clear(): void {
    this.restore({ roots: [], folders: [] });
  }

  save(): SavedInventory {
    const folders = [...this.#folders];
    return {
      roots: [...this.#roots],
      folders: folders.map(([folder, { listing }]) => [folder, listing]),
    };
  }

  restore({ roots, folders }: SavedInventory): void {
    this.#endShortcut();
    this.#roots = new Map(roots);
    this.#folders = new Map(folders.map(([folder, listing]) => [folder, { listing, inode: 0 }]));
    this.#size = folders.reduce((sum, [, listing]) => sum + listing.length, 0);
  }

  /** A recorded path, and every recorded path inside it. */
  contentOf(entry: string): string[] {
    const listing = this.#folders.get(bare(entry))?.listing;
    const names = listing === undefined ? [] : [...parse(listing).entries.keys()];
    return [bare(entry), ...names.flatMap((name) => this.contentOf(`${bare(entry)}/${name}`))];
  }

  get folders(): string[] {
    return [...this.#folders.keys()];
  }

  /**
   * What has changed since the last call. The kernel reports no write through a memory map, or
   * through a hard link in another folder. With `thorough`, those are searched for too.
   */
  async changes({ thorough = false } = {}): Promise<Changes> {
    const scan = await this.#suspects(thorough);
    for (const [root, before] of this.#roots) {
      const stats = this.#statsOfRoot(root);
      this.#roots.set(root, signatureOf(stats));
      this.#compare(root, before, signatureOf(stats), false, scan);
      if (stats?.isDirectory()) this.#enter(root, stats, scan);
    }
    // Outermost first, so that nothing is looked for behind a folder that has become a link.
    for (const folder of [...(scan.suspects ?? [])].sort()) {
      const isOwed = scan.suspects?.has(folder) && this.#folders.has(folder);
      const stats = isOwed ? statsOf(this.#absolute(folder)) : undefined;
      if (stats?.isDirectory()) this.#visit(folder, stats, scan);
    }
    this.#startShortcut();
    return scan.changes;
  }

  async #suspects(thorough: boolean): Promise<Scan> {
    const shortcut = this.#shortcut;
    if (shortcut === null) return newScan();
    const relative = (file: string): string => file.slice(this.#absolute("").length);
    const { touched = new Map() as Touched, isComplete } = (await shortcut.watches?.flush()) ?? {};
    const suspects = new Set([...touched.keys()].map(relative));
    if (thorough || !isComplete) {
      const now = diskTime(this.#clockFile);
      const roots = [...this.#roots.keys()].filter((root) =>
        this.#statsOfRoot(root)?.isDirectory(),
      );
      const folders = roots.map((root) => this.#absolute(root));
      for (const file of await writtenSince(folders, shortcut.since, this.#clockFile))
        suspects.add(relative(file)).add(path.dirname(relative(file)));
      shortcut.since = now;
    }
    return { ...newScan(), suspects, touched };
  }

  /** Visits a folder, unless it is the one that was listed and nothing points to a change in it. */
  #enter(folder: string, stats: Stats, scan: Scan): void {
    const isSame = this.#folders.get(folder)?.inode === stats.ino;
    if (!isSame || (scan.suspects?.has(folder) ?? true)) this.#visit(folder, stats, scan);
  }

  #visit(folder: string, stats: Stats, scan: Scan): void {
    scan.suspects?.delete(folder);
    const absolute = this.#absolute(folder);
    this.#shortcut?.watches?.add(absolute);
    const before = this.#folders.get(folder)?.listing;
    const { listing, folders } = list(absolute, stats.mode);
    this.#folders.set(folder, { listing, inode: stats.ino });
    this.#size += listing.length - (before?.length ?? 0);

    if (before !== undefined && before !== listing) {
      const [was, is] = [parse(before), parse(listing)];
      if (was.mode !== is.mode) scan.changes.changed.push(folder);
      for (const name of new Set([...was.entries.keys(), ...is.entries.keys()])) {
        const wasTouched = scan.touched.get(absolute)?.has(name) ?? false;
        const signatures = [was.entries.get(name), is.entries.get(name)] as const;
        this.#compare(`${folder}/${name}`, ...signatures, wasTouched, scan);
      }
    }
    for (const [name, inner] of folders) this.#enter(`${folder}/${name}`, inner, scan);
  }

  #compare(
    file: string,
    before: string | undefined,
    now: string | undefined,
    wasTouched: boolean,
    { changes }: Scan,
  ): void {
    if (before === now) return;
    if (before === folderSignature) this.#forget(file);
    // An entry that is listed and yet gone has a name that is not UTF-8, so nothing can remove it.
    if (before === undefined) (now === goneSignature ? changes.changed : changes.added).push(file);
    else if (now === undefined || now === goneSignature) changes.removed.push(file);
    else if (wasTouched || !wasOnlyLinked(before, now)) changes.changed.push(file);
  }

  #forget(folder: string): void {
    const listing = this.#folders.get(folder)?.listing;
    if (listing === undefined) return;
    this.#folders.delete(folder);
    this.#size -= listing.length;
    this.#shortcut?.watches?.remove(this.#absolute(folder));
    for (const [name, signature] of parse(listing).entries)
      if (signature === folderSignature) this.#forget(`${folder}/${name}`);
  }

  #startShortcut(): void {
    if (this.#shortcut !== null || this.#size <= smallSize) return;
    const folders = this.folders.map((folder) => this.#absolute(folder));
    const since = diskTime(this.#clockFile);
    this.#shortcut = { since, watches: Watches.start(folders, this.#clockFile) };
  }

  #endShortcut(): void {
    this.#shortcut?.watches?.close();
    this.#shortcut = null;
  }

  /** A link on the way is never followed, since it may lead out of the base. */
  #statsOfRoot(root: string): Stats | undefined {
    const isInPlace = !root.includes("/") || isRealFolder(this.#base, path.dirname(root));
    return isInPlace ? statsOf(this.#absolute(root)) : undefined;
  }

  #absolute(file: string): string {
    return `${bare(this.#base)}/${file}`;
  }
}

interface Scan {
  /** The folders that are yet to be listed again. With null, all are. */
  suspects: Set<string> | null;
  touched: Touched;
  changes: Changes;
}

function newScan(): Scan {
  return { suspects: null, touched: new Map(), changes: { added: [], changed: [], removed: [] } };
}

export function allOf({ added, changed, removed }: Changes): string[] {
  return [...added, ...changed, ...removed];
}
