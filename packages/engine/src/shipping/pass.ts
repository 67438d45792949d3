import { PawlError } from "@pawl/errors";
import { fetchBranches, GitError, resolveBase } from "@pawl/git";
import { shortList } from "@pawl/process";
import { openMerge } from "../kinds/merge.ts";
import { isDraft, isOut, isOver, waitsFor, type Slice } from "../machines/slice-machine.ts";
import { isSettled } from "../machines/task.ts";
import { ForgeError, type ForgePullRequest } from "../ports/forge.ts";
import { findShipment, saveShipment } from "../store/slices.ts";
import { filesIn } from "./assign.ts";
import { askToMerge, withdrawIfUnfit } from "./auto-merge.ts";
import {
  answerErrands,
  areErrandsDone,
  callOffErrands,
  runErrands,
  startRound,
} from "./errands.ts";
import {
  followChecks,
  followEnd,
  followFeedback,
  followPushes,
  mayComeBack,
  readPull,
} from "./follow.ts";
import type { Grouping } from "./group.ts";
import { block } from "./holds.ts";
import { changesOf, type Ledger } from "./ledger.ts";
import type { ShipParts } from "./parts.ts";
import { publishSlice } from "./publish.ts";
import { Shaper, type Shaped } from "./shape.ts";
import { survey } from "./survey.ts";
import { Trials } from "./trial.ts";

export interface PassOptions {
  /** More passes follow, so a slice that the run is still filling is not opened yet. */
  isPatient?: boolean;
  /** Slices that were found red are tried again, although nothing has changed. */
  retry?: boolean;
}

/** So many times `maxOpen` of the waiting slices are tried, since each try is a climb. */
const lookAhead = 4;

/** One whole pass: reads the forge, carries out what it asks, and opens what may open. */
export class Pass {
  readonly #parts: ShipParts;
  readonly #options: PassOptions;
  readonly #trials: Trials;
  /** One slice's trouble does not hold up the others. The first is thrown at the end. */
  readonly #troubles = new Map<string, PawlError>();
  #needsSync = false;

  constructor(parts: ShipParts, options: PassOptions) {
    this.#parts = parts;
    this.#options = options;
    this.#trials = new Trials(parts);
  }

  async run(): Promise<void> {
    const parts = this.#parts;
    const { record } = parts;
    const base = await this.#readForge();
    const { ledger } = await survey(parts, base);
    await this.#withdraw(ledger);
    await callOffErrands(parts);
    const hasLastWord = ({ snapshot }: Slice): boolean => snapshot.context.replies.length > 0;
    await this.#each(
      (slice) => isOut(slice) || hasLastWord(slice),
      (id) => publishSlice(parts, ledger, id),
    );
    await this.#each(isOut, async (id) => startRound(parts, ledger, record.get(id)));
    if (this.#options.retry) this.#forgetTries();
    if (ledger.shipped.length > 0) await this.#sync(base);
    await runErrands(parts);

    await this.#sendOut(base);
    // A sync fetches the base again.
    if (this.#needsSync && (await this.#sync(base))) await this.#sendOut(await this.#fetchBase());
    const [trouble] = this.#troubles.values();
    if (trouble) throw trouble;
  }

  /** Gives the base, fetched after the pull requests were read. */
  async #readForge(): Promise<string> {
    const parts = this.#parts;
    const { record } = parts;
    const pulls = new Map<string, ForgePullRequest | null>();
    record.lookAtRun();
    const isFollowed = (slice: Slice): boolean => isOut(slice) || mayComeBack(parts, slice);
    await this.#each(isFollowed, async (id) => {
      const { pull } = record.get(id).snapshot.context;
      if (pull) pulls.set(id, await readPull(parts, pull.number));
    });
    const base = await this.#fetchBase();
    for (const [id, pull] of pulls) followEnd(parts, record.get(id), pull, base);

    const isQuiet = ({ id, snapshot }: Slice): boolean =>
      pulls.has(id) && ["open", "revising", "blocked"].includes(snapshot.value);
    await followPushes(parts, record.slices.filter(isQuiet), base);
    await this.#each(isQuiet, async (id) => {
      await followFeedback(parts, record.get(id));
      await followChecks(parts, record.get(id));
    });
    return base;
  }

  async #fetchBase(): Promise<string> {
    const { git, to, watch } = this.#parts;
    const { baseRemote, baseBranch } = to;
    await fetchBranches(git, baseRemote, baseBranch, watch.signal).catch((error: unknown) => {
      if (!(error instanceof GitError) || watch.signal.aborted) throw error;
      throw new PawlError(
        "environment",
        `Could not fetch ${baseBranch} from ${baseRemote}: ${error.stderr.trim().slice(-1000)}`,
        `Slices are cut from that branch, so push it if the forge lacks it. Git fetches with its own credentials, not with the forge's token. The next pass carries on.`,
      );
    });
    return resolveBase(git, `refs/remotes/${baseRemote}/${baseBranch}`);
  }

  /** Each commit of the base is synced once, so a merge that the user has skipped is not paid for again. */
  async #sync(base: string): Promise<boolean> {
    const { record, control, to } = this.#parts;
    const { row } = record.run;
    const isNew = findShipment(record.store, row.id)?.synced !== base || this.#options.retry;
    const wasOpen = openMerge(record.lookAtRun().tasks);
    if (isNew && !wasOpen) {
      const synced = await control.sync(`${to.baseRemote}/${to.baseBranch}`);
      if (synced.result === "failed")
        throw new PawlError("environment", synced.message, "Mend that. The next pass carries on.");
      saveShipment(record.store, row, { synced: base });
    }
    const task = wasOpen ?? openMerge(record.lookAtRun().tasks);
    if (task) await control.workOn([task.id]);
    return Boolean(isNew || task);
  }

  #forgetTries(): void {
    const { record } = this.#parts;
    for (const { id, snapshot } of record.slices)
      if (snapshot.context.tried !== null && !isOver({ id, snapshot }))
        record.send(id, { type: "slice.held", reason: "It is to be tried again." });
  }

  /** Brings the slices that are out up to date, and then fills the free places. */
  async #sendOut(base: string): Promise<void> {
    const parts = this.#parts;
    const { record, ship } = parts;
    const { ledger, groupOf } = await survey(parts, base);
    await this.#withdraw(ledger);
    // What is about to be taken back must not go out.
    if (record.run.row.snapshot.context.undosAsked?.length) return;
    const shaper = new Shaper(parts, ledger, this.#trials);
    await this.#each(isOut, async (id) => {
      await this.#update(shaper, ledger, id);
      await withdrawIfUnfit(parts, ledger, record.get(id));
    });

    const isGrowing = this.#options.isPatient ? this.#growing(ledger, groupOf) : () => false;
    const tried = new Set<string>();
    while (record.slices.filter(isOut).length < ship.maxOpen && this.#troubles.size === 0) {
      const next = this.#candidates(isGrowing).find(
        (slice) => !tried.has(slice.id) && !shaper.isHeld(slice),
      );
      if (!next) break;
      const shaped = await this.#shape(shaper, next);
      if (shaped === "again") tried.clear();
      else tried.add(next.id);
      if (shaped === "cut") await publishSlice(parts, ledger, next.id);
    }
    if (!ship.autoMerge) return;
    await this.#each(
      ({ snapshot }) => snapshot.value === "open",
      (id) => askToMerge(parts, ledger, this.#trials, record.get(id)),
    );
  }

  #withdraw(ledger: Ledger): Promise<void> {
    const parts = this.#parts;
    return this.#each(
      () => true,
      (id) => withdrawIfUnfit(parts, ledger, parts.record.get(id)),
    );
  }

  async #update(shaper: Shaper, ledger: Ledger, id: string): Promise<void> {
    const parts = this.#parts;
    const { record, ship } = parts;
    const slice = (): Slice => record.get(id);
    let shaped: Shaped = "again";
    if (areErrandsDone(parts, slice()))
      while (shaped === "again") shaped = await this.#shape(shaper, slice());
    if (shaped === "cut") await publishSlice(parts, ledger, id);
    const isPushed = shaped === "cut" && slice().snapshot.value === "open";
    if (shaped === "current" || isPushed) {
      answerErrands(parts, slice());
      const { value, context } = slice().snapshot;
      const { asks, rounds, version } = context;
      if (asks.length > 0 && rounds >= ship.rounds) {
        const from = shortList([...new Set(asks.map((ask) => ask.from))], 5);
        const reason = `More changes are asked for (${from}), and it has had ${rounds} of its ${ship.rounds} rounds of revision. Push to its branch, use \`pawl revise\`, or raise \`ship.rounds\`.`;
        block(parts, slice(), { reason, key: `${ship.rounds}-${asks[0]?.id}` });
      } else if (value !== "open" && version)
        record.send(id, { type: "slice.confirmed", rests: version.rests });
    }
    // A push that takes all of it back leaves nothing to review.
    if (isPushed && changesOf(ledger, slice()).some(({ reverts }) => reverts.length > 0))
      await this.#shape(shaper, slice());
    await publishSlice(parts, ledger, id);
  }

  async #shape(shaper: Shaper, slice: Slice): Promise<Shaped> {
    const shaped = await shaper.shape(slice);
    this.#needsSync ||= shaped === "needs-sync";
    return shaped;
  }

  /** The first few waiting slices, each after those that it waits for. */
  #candidates(isGrowing: (slice: Slice) => boolean): Slice[] {
    const { record, ship } = this.#parts;
    const seen = new Set<Slice>();
    const ordered: Slice[] = [];
    const visit = (slice: Slice): void => {
      if (seen.has(slice)) return;
      seen.add(slice);
      waitsFor(slice, record.homes).forEach(visit);
      if (isDraft(slice)) ordered.push(slice);
    };
    // Those that only a person can move on must not use up the look ahead.
    const isStuck = (slice: Slice): boolean =>
      slice.snapshot.value === "blocked" || waitsFor(slice, record.homes).some(isOver);
    const drafts = record.slices.filter((slice) => isDraft(slice) && !isGrowing(slice));
    const hopeful = drafts.filter((slice) => !isStuck(slice));
    const window = ship.maxOpen * lookAhead;
    [...hopeful.slice(0, window), ...drafts.filter(isStuck).slice(0, window)].forEach(visit);
    return ordered;
  }

  /** Whether a slice has room for a task that is still to land, going by the files that the plan names. */
  #growing(ledger: Ledger, groupOf: Grouping): (slice: Slice) => boolean {
    const { record, ship } = this.#parts;
    const coming = new Set(
      record.run.tasks
        .filter((task) => !isSettled(task) && !task.snapshot.context.blocked)
        .flatMap(({ id, spec }) => (spec.files?.length ? groupOf(spec.files, id) : [])),
    );
    const lastOf = new Map(
      record.slices.filter(isDraft).map(({ id, snapshot }) => [snapshot.context.group, id]),
    );
    const growing = [...lastOf]
      .filter(([group]) => coming.has(group))
      .filter(([, id]) => filesIn(changesOf(ledger, record.get(id))).size < ship.maxFiles);
    const ids = new Set(growing.map(([, id]) => id));
    return ({ id }) => ids.has(id);
  }

  async #each(
    isMeant: (slice: Slice) => boolean,
    action: (id: string) => Promise<void>,
  ): Promise<void> {
    const { record, watch } = this.#parts;
    for (const { id } of record.slices.filter(isMeant)) {
      if (this.#troubles.has(id)) continue;
      try {
        await action(id);
      } catch (error) {
        const isForAll = error instanceof ForgeError && error.problem !== "refused";
        if (!(error instanceof PawlError) || isForAll || watch.signal.aborted) throw error;
        this.#troubles.set(id, error);
      }
    }
  }
}
