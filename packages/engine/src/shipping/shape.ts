import { mergeCommits, resolveCommit, treeOf } from "@pawl/git";
import { digest, shortList } from "@pawl/process";
import { describeFailure, evidenceOf } from "../machines/failure.ts";
import type { SliceEvent, Version } from "../machines/slice-events.ts";
import { branchFor, isDraft, isOut, waitsFor, type Slice } from "../machines/slice-machine.ts";
import type { Task } from "../machines/task.ts";
import { keepCommit } from "../tip/keep.ts";
import { withFilesOf } from "./apply.ts";
import { Cutter } from "./cut.ts";
import { notBrought } from "./errands.ts";
import { block, waitFor } from "./holds.ts";
import { changesOf, unsentOf, type Change, type Ledger } from "./ledger.ts";
import { circleThrough, findNeed, untangle } from "./needs.ts";
import type { ShipParts } from "./parts.ts";
import { breakCircle, takeAlong } from "./regroup.ts";
import type { Trials, Verdict } from "./trial.ts";

/** What has come of a try. `again` means that slices have been regrouped, and are worth another. */
export type Shaped = "current" | "cut" | "held" | "over" | "again" | "needs-sync";

/** Gives slices a head that passes the ladder on the base, or finds out what they wait for. */
export class Shaper {
  readonly #parts: ShipParts;
  readonly #ledger: Ledger;
  readonly #cutter: Cutter;
  readonly #trials: Trials;

  constructor(parts: ShipParts, ledger: Ledger, trials: Trials) {
    this.#parts = parts;
    this.#ledger = ledger;
    this.#cutter = new Cutter(parts, ledger);
    this.#trials = trials;
  }

  /** Whether it is known that a try would come to nothing. */
  isHeld(slice: Slice): boolean {
    const { needs, tried } = slice.snapshot.context;
    const isOwed = (commit: string): boolean => this.#ledger.byCommit.has(commit);
    const isWorthWaitingFor = (other: Slice): boolean => isDraft(slice) || isOut(other);
    const awaited =
      needs.some(isOwed) && waitsFor(slice, this.#parts.record.homes).some(isWorthWaitingFor);
    return awaited || tried === this.#circumstances(slice);
  }

  async shape(slice: Slice): Promise<Shaped> {
    if (this.isHeld(slice)) return "held";
    return isDraft(slice)
      ? this.#cutAnew(slice)
      : ((await this.#keep(slice)) ?? this.#cutAnew(slice));
  }

  /** Keeps the head that reviewers have seen, with new commits on top. Null if that will not do. */
  async #keep(slice: Slice): Promise<Shaped | null> {
    const { git, record } = this.#parts;
    const { version, needs } = slice.snapshot.context;
    if (version === null || (await resolveCommit(git, version.head)) === null) return null;
    const missing = unsentOf(this.#ledger, slice);
    const trees = await this.#cutter.extend(version.head, missing);
    if (trees === null) return null;
    const head = await this.#cutter.commit(slice.id, version.head, missing, trees);
    const merged = await mergeCommits(git, this.#ledger.base, head);
    if (merged.conflicts.length > 0) return null;
    const isEmpty = merged.tree === (await treeOf(git, this.#ledger.base));
    if (isEmpty && missing.length === 0) return this.#endEmpty(slice, version);

    // Two slices that each pass may fail together, so it is tried again whenever another is merged.
    const rests = this.#rests();
    const isDue = head !== version.head || version.rests !== rests || needs.length > 0;
    if (isDue) this.#say(slice);
    if (isDue && (await this.#verdict(slice, merged.tree)).kind === "red") return null;
    if (missing.length === 0) {
      const isStale = isDue || slice.snapshot.context.tried !== null;
      if (isStale) record.send(slice.id, { type: "slice.confirmed", rests });
      return "current";
    }
    const verdict = await this.#verdict(slice, head, version.base);
    return verdict.kind === "green" ? this.#push(slice, head, version.base, verdict.rungs) : null;
  }

  async #cutAnew(slice: Slice): Promise<Shaped> {
    const { git, record, to } = this.#parts;
    const { base, shared } = this.#ledger;
    const { id } = slice;
    const { version, hasOthersWork } = slice.snapshot.context;
    const changes = changesOf(this.#ledger, slice);
    const cut = await this.#cutter.cut(changes);
    if (cut.kind === "needs-sync")
      return this.#waitForSync(
        slice,
        `It conflicts with ${to.baseBranch} in ${shortList(cut.files, 5)}`,
      );
    if (cut.kind === "needs") {
      if (cut.changes.length > 0) return this.#need(slice, cut.changes, "It does not apply");
      const reason = `It builds on commits that ${to.baseBranch} lacks on the forge, in ${shortList(cut.files, 5)}. Push ${record.run.row.base} first.`;
      return this.#giveUp(slice, reason);
    }

    const last = cut.trees.at(-1) ?? base;
    if (version === null && last === (await treeOf(git, base))) {
      const event = { type: "slice.merged", head: null, mergedIn: base } as const;
      record.send(id, event, `is in ${to.baseBranch} already, and needs no pull request.`);
      return "again";
    }
    const kept = hasOthersWork ? version?.head : undefined;
    const tree = kept ? await this.#withOthersWork(slice, kept, last) : last;
    if (typeof tree !== "string") {
      const reason = `It cannot be brought up to date without overwriting a person's work in ${shortList(tree, 5)}. Make that change on its branch by hand, or merge it as it is.`;
      return this.#giveUp(slice, reason);
    }
    this.#say(slice);
    const verdict = await this.#verdict(slice, tree);
    if (verdict.kind === "green") {
      const head = kept
        ? await this.#cutter.commitMerge(id, kept, tree)
        : await this.#cutter.commit(id, base, changes, cut.trees);
      return this.#push(slice, head, base, verdict.rungs);
    }

    const need = await this.#findNeed(slice, changes);
    if (need) return this.#need(slice, [need], "It does not pass the checks");
    const failed = describeFailure(verdict.failure);
    if (shared !== base)
      return this.#waitForSync(slice, `It is red on ${to.baseBranch}`, ` ${failed}`);
    const reason = `It is red on ${to.baseBranch}, even with the rest of the run. ${failed} Mend that on either branch, or run \`pawl ship --retry\`.\n${evidenceOf(verdict.failure).lines}`;
    return this.#giveUp(slice, reason);
  }

  /** The base merged into the head, with the slice's own files as a new cut has them. Else the files that are in the way. */
  async #withOthersWork(slice: Slice, head: string, cut: string): Promise<string | string[]> {
    const { git, record } = this.#parts;
    const { theirFiles, errands } = slice.snapshot.context;
    const theirs = new Set([...theirFiles, ...notBrought(record.run, errands)]);
    const { tree, conflicts } = await mergeCommits(git, head, this.#ledger.base);
    const wanted = [...conflicts, ...unsentOf(this.#ledger, slice).flatMap(({ files }) => files)];
    const inTheWay = [...new Set(wanted)].filter((file) => theirs.has(file));
    if (inTheWay.length > 0) return inTheWay;
    const own = changesOf(this.#ledger, slice).flatMap(({ files }) => files);
    return withFilesOf(git, tree, cut, [...conflicts, ...own.filter((file) => !theirs.has(file))]);
  }

  /** Its pull request would change nothing. Pawl closes none itself. */
  async #endEmpty({ id }: Slice, { head, base }: Version): Promise<Shaped> {
    const { git, record, to } = this.#parts;
    const isTakenBack = (await treeOf(git, head)) === (await treeOf(git, base));
    const why = isTakenBack ? "has been taken back" : `has reached ${to.baseBranch} another way`;
    const reply = { key: "empty", text: `All of this ${why}, so it can be closed.` };
    const event: SliceEvent = isTakenBack
      ? { type: "slice.closed", reply, isEmpty: true }
      : { type: "slice.merged", head: null, mergedIn: this.#ledger.base, reply };
    record.send(id, event, `${why}. Its pull request can be closed.`);
    return "over";
  }

  #say({ id }: Slice): void {
    const { record, settings, to } = this.#parts;
    if (settings.verify) record.notice("info", `Checking ${id} on ${to.baseBranch}.`);
  }

  #findNeed(slice: Slice, own: readonly Change[]): Promise<Change | null> {
    const isMerged = ({ commit }: Change): boolean =>
      this.#parts.record.homes.get(commit)?.snapshot.value === "merged";
    const others = this.#ledger.changes.filter((each) => !own.includes(each) && !isMerged(each));
    if (others.length > 0)
      this.#parts.record.notice("info", `${slice.id} is red alone. Looking for what it needs.`);
    return findNeed(own, others, async (more) => {
      const all = [...own, ...more].sort((one, other) => one.order - other.order);
      const cut = await this.#cutter.cut(all, { lastOnly: true });
      const tree = cut.kind === "applies" ? cut.trees.at(-1) : undefined;
      return tree !== undefined && (await this.#verdict(slice, tree)).kind === "green";
    });
  }

  #need(slice: Slice, needs: readonly Change[], why: string): Shaped {
    const { record, ship } = this.#parts;
    const homeOf = ({ commit }: Change): Slice | undefined => record.homes.get(commit);
    if (needs.every((change) => homeOf(change)?.snapshot.value === "merged"))
      return this.#waitForSync(slice, why);
    // One that is out for review cannot wait for one that has no place yet, so it takes that work along.
    const unsent = needs.filter((change) => {
      const home = homeOf(change);
      return home && isDraft(home);
    });
    if (!isDraft(slice) && unsent.length > 0) {
      takeAlong(record, slice, unsent);
      return "again";
    }
    const rejected = needs
      .flatMap((change) => homeOf(change) ?? [])
      .find(({ snapshot }) => snapshot.value === "closed");
    if (!isDraft(slice) && rejected) {
      const reason = `${why} without ${rejected.id}, which was closed. \`pawl revise\` or \`pawl undo\` the tasks of either.`;
      return this.#giveUp(slice, reason);
    }

    waitFor(this.#parts, slice, needs, why);
    const circle = circleThrough(record.get(slice.id), record.homes);
    if (circle.length === 0) return "held";
    if (!circle.every(isDraft)) {
      const names = circle.map(({ id }) => id).join(" and ");
      const reason = `${names} only pass together. Merge them both, or close them and \`pawl revise\` their tasks.`;
      return this.#giveUp(record.get(slice.id), reason);
    }
    breakCircle(record, circle, untangle(this.#ledger, circle, ship.maxFiles));
    return "again";
  }

  #waitForSync(slice: Slice, why: string, more = ""): Shaped {
    const { record, to } = this.#parts;
    const reason = `${why}, and waits for ${to.baseBranch} to be merged into the run branch.${more}`;
    record.send(slice.id, { type: "slice.held", reason, tried: this.#circumstances(slice) });
    return "needs-sync";
  }

  #giveUp(slice: Slice, reason: string): Shaped {
    const key = digest(reason.split("\n", 1));
    block(this.#parts, slice, { reason, key, tried: this.#circumstances(slice) });
    return "held";
  }

  async #push(slice: Slice, head: string, base: string, checks: string[]): Promise<Shaped> {
    const { repository, record, ship } = this.#parts;
    const { row } = record.run;
    await keepCommit(repository, `${row.id}/slices/${slice.id}-next`, head);
    const holds = slice.snapshot.context.members.map(({ commit }) => commit);
    const push = { head, base, holds, checks, rests: this.#rests() };
    // Once Pawl has given up, a revision that a person has asked of the run is their answer.
    const { rounds, errands } = slice.snapshot.context;
    const takesOver =
      rounds >= ship.rounds && errands.length === 0 && unsentOf(this.#ledger, slice).length > 0;
    const branch = branchFor(row.branch, slice);
    record.send(slice.id, { type: "slice.cut", push, branch, takesOver });
    return "cut";
  }

  #verdict(slice: Slice, files: string, base = this.#ledger.base): Promise<Verdict> {
    const tasks = changesOf(this.#ledger, slice).flatMap(({ task }): Task | [] => task ?? []);
    return this.#trials.verdictOn(files, base, tasks);
  }

  #rests(): string {
    const merged = this.#parts.record.slices.filter(({ snapshot }) => snapshot.value === "merged");
    return digest([merged.length, this.#ledger.lastMend]);
  }

  /** All that a try rests on. A live run's tip moves all the time, and counts once it has come to rest. */
  #circumstances({ snapshot: { context } }: Slice): string {
    const { record, settings } = this.#parts;
    const { base, shared, tip, lastMend } = this.#ledger;
    const { ladder, verify, ratchet, setup } = settings;
    const rested = record.run.row.owner === null ? tip : null;
    const state = [base, shared, lastMend, rested, context.version?.head, context.members];
    return digest([...state, ladder, verify, ratchet, setup]);
  }
}
