import { readFileSync, watch, writeFileSync, type FSWatcher } from "node:fs";
import { tryOr } from "@pawl/errors";

/** By folder, the names that something happened to. */
export type Touched = Map<string, Set<string>>;

/** How long to wait for the event of our own write. It comes at once unless the queue was full. */
const cookiePatienceMs = 2000;
/** Each watch costs memory. Folders beyond this are searched instead. */
const mostWatches = 16_000;

/** All the watches of a process share one queue in the kernel. */
const shared = { watches: 0, events: 0 };
let limits: { watches: number; events: number } | undefined;

/** Has Linux say which folders were written to. Other systems' events come late or incomplete. */
export class Watches {
  readonly #cookie: string;
  readonly #watchers = new Map<string, FSWatcher>();
  #touched: Touched = new Map();
  #eventsSeen = shared.events;
  #isBroken = false;

  private constructor(cookie: string) {
    this.#cookie = cookie;
  }

  /** Null if there is no room for so many. `cookie` is a file that it may write. */
  static start(folders: readonly string[], cookie: string): Watches | null {
    if (shared.watches + folders.length > kernelLimits().watches) return null;
    const watches = new Watches(cookie);
    for (const folder of folders) watches.add(folder);
    return watches;
  }

  /** A folder that is watched already is watched anew, since it may have been replaced. */
  add(folder: string): void {
    this.remove(folder);
    if (this.#isBroken) return;
    if (shared.watches >= kernelLimits().watches) return this.close();
    try {
      const watcher = watch(folder, { persistent: false }, (_, name) => {
        shared.events++;
        this.#touched.set(folder, (this.#touched.get(folder) ?? new Set()).add(name ?? ""));
      });
      this.#watchers.set(
        folder,
        watcher.on("error", () => this.close()),
      );
      shared.watches++;
    } catch {
      // The user's other programs have used up the limit, or the folder cannot be read.
      this.close();
    }
  }

  remove(folder: string): void {
    const watcher = this.#watchers.get(folder);
    if (watcher === undefined) return;
    watcher.close();
    this.#watchers.delete(folder);
    shared.watches--;
    // The kernel queues an event for this, which reaches no listener.
    shared.events++;
  }

  /** What has happened since the last call, and whether that is sure to be all. */
  async flush(): Promise<{ touched: Touched; isComplete: boolean }> {
    const isFlushed = !this.#isBroken && (await this.#awaitCookie());
    // Node does not report an overflow of the kernel's queue, so the count is the only sign.
    const mayHaveOverflowed = shared.events - this.#eventsSeen >= kernelLimits().events;
    const touched = this.#touched;
    this.#touched = new Map();
    this.#eventsSeen = shared.events;
    return { touched, isComplete: isFlushed && !mayHaveOverflowed && !this.#isBroken };
  }

  close(): void {
    this.#isBroken = true;
    for (const folder of this.#watchers.keys()) this.remove(folder);
  }

  /** Writes the cookie file and waits for its event. All earlier events have arrived by then. */
  async #awaitCookie(): Promise<boolean> {
    let watcher: FSWatcher | undefined;
    let timer: NodeJS.Timeout | undefined;
    try {
      return await new Promise<boolean>((resolve, reject) => {
        writeFileSync(this.#cookie, "");
        watcher = watch(this.#cookie, () => resolve(true)).on("error", reject);
        timer = setTimeout(resolve, cookiePatienceMs, false);
        writeFileSync(this.#cookie, "cookie");
      });
    } catch {
      return false;
    } finally {
      clearTimeout(timer);
      watcher?.close();
    }
  }
}

/** Most of the user's watches are left to their editor and to the agents' tools. */
function kernelLimits(): { watches: number; events: number } {
  return (limits ??= {
    watches: Math.min(mostWatches, setting("max_user_watches") / 4),
    events: setting("max_queued_events") / 2,
  });
}

/** Zero on a system without inotify. */
function setting(name: string): number {
  return tryOr(0, () => Number(readFileSync(`/proc/sys/fs/inotify/${name}`, "utf8")));
}
