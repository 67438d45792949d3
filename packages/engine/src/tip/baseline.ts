import { fileChanges, resolveCommit, type Git } from "@pawl/git";
import { afterRenames, countOf, listOf, unguardedIn } from "../ladder/ratchet.ts";
import { worsening } from "../ladder/standing.ts";
import { findBaseline, saveBaseline } from "../store/facts.ts";
import type { RunRecord } from "../store/record.ts";
import type { Store } from "../store/store.ts";
import type { Tally } from "../store/stored.ts";

/** Under the ratchet: the failures that the tip is known to have, and that a commit on it may have too. */
export class Baseline {
  readonly #parts: { git: Git; store: Store; record: RunRecord };
  #tally: Tally | null = null;

  constructor(parts: { git: Git; store: Store; record: RunRecord }) {
    this.#parts = parts;
  }

  /** Null until this invocation has climbed the tip. */
  get tally(): Tally | null {
    return this.#tally;
  }

  /** The failures that a commit on top of `parent` may have. */
  async allowedOn(parent: string, commit: string): Promise<Tally> {
    return afterRenames(this.#tally ?? {}, await fileChanges(this.#parts.git, parent, commit));
  }

  /** Takes up the stored one without a climb. */
  async restore(commit: string): Promise<void> {
    this.#tally = await storedBaseline(this.#parts, this.#parts.record.id, commit);
  }

  /** Holds later commits to this. What it has beyond `known` is reported, and counted in the result. */
  keep(commit: string, tally: Tally, known: Tally | null): number {
    const { record, store } = this.#parts;
    const adopted = Object.entries(known ? tally : {}).flatMap(
      ([command, now]) => worsening(known?.[command], now).added,
    );
    const counts = { failures: countOf(tally), unguarded: unguardedIn(tally) };
    const shown = record.row.snapshot.context.ratchet;
    record.write(() => {
      saveBaseline(store, { runId: record.id, commit, tally });
      if (adopted.length > 0)
        record.notice(
          "warning",
          `The ratchet adopts failures that no task has made (${adopted.length}):\n${listOf(adopted, 5)}`,
        );
      for (const rung of counts.unguarded.filter((name) => !shown?.unguarded.includes(name)))
        record.notice("warning", unguardedNotice(rung, tally));
      if (shown?.failures !== counts.failures || shown.unguarded.join() !== counts.unguarded.join())
        record.sendToRun({ type: "run.ratcheted", ...counts });
    });
    this.#tally = tally;
    return adopted.length;
  }
}

function unguardedNotice(name: string, tally: Tally): string {
  const { parts = [] } = Object.values(tally).find(({ rung }) => rung === name) ?? {};
  const half = parts.length > 1 ? parts.find(({ unread }) => unread) : undefined;
  const what = half ? `In the ${name} rung, \`${half.command}\`` : `The ${name} rung`;
  return `${what} is red, and its failures cannot be read from its output. It guards nothing until it first turns green.`;
}

/** The stored baseline, with its files under the names that they have in a later commit. */
export async function storedBaseline(
  { git, store }: { git: Git; store: Store },
  runId: string,
  commit: string,
): Promise<Tally | null> {
  const stored = findBaseline(store, runId);
  if (!stored) return null;
  const from = await resolveCommit(git, stored.commit);
  return afterRenames(stored.tally, from ? await fileChanges(git, from, commit) : []);
}
