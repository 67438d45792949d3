import type { Blocker, History, Listed, Source } from "./source.ts";

/** An edited comment, or a right that is taken away, changes nothing in a list. */
const keepMs = 10 * 60_000;

interface Kept {
  listed: string;
  /** When the issue was first listed so. */
  since: number;
  until: number;
  history: History;
  blockers: Blocker[];
}

/** What takes requests of its own for each issue, kept for as long as the lists say the same of it. */
export class Details<Item extends Listed> {
  readonly #source: Source<Item>;
  readonly #kept = new Map<string, Kept>();

  constructor(source: Source<Item>) {
    this.#source = source;
  }

  /** `open` has the issues that were listed with it, at the time `listedAt`. */
  async of(
    issue: Item,
    open: ReadonlyMap<string, unknown>,
    listedAt: number,
  ): Promise<{ history: History; blockers: string[] }> {
    const listed = JSON.stringify(issue);
    let kept = this.#kept.get(issue.id);
    if (kept?.listed !== listed || kept.until <= listedAt) {
      const since = kept?.listed === listed ? kept.since : listedAt;
      // `since` serves where the tracker's clock is ahead of this one.
      const isSettled = listedAt - Math.min(issue.updatedAt, since) >= this.#source.settleMs;
      const [history, blockers] = [await this.#source.history(issue), await this.#blockers(issue)];
      kept = { listed, since, until: isSettled ? listedAt + keepMs : 0, history, blockers };
      this.#kept.set(issue.id, kept);
    } else if (kept.blockers.some(({ id, isOpen }) => isOpen !== open.has(id))) {
      // Closing an issue leaves no trace on those that it blocks.
      kept.blockers = await this.#blockers(issue);
    }
    const blockers = issue.blockers ?? kept.blockers.filter((it) => it.isOpen).map(({ id }) => id);
    return { history: kept.history, blockers };
  }

  keepOnly(open: ReadonlyMap<string, unknown>): void {
    for (const id of this.#kept.keys()) if (!open.has(id)) this.#kept.delete(id);
  }

  async #blockers(issue: Item): Promise<Blocker[]> {
    return (await this.#source.blockers?.(issue)) ?? [];
  }
}
