import { kindOf } from "../kinds/kind-of.ts";
import type { CanaryFact, Undoing } from "../kinds/kind.ts";
import { withRevisions } from "../kinds/revision.ts";
import type { Climb } from "../ladder/ladder.ts";
import { tightened } from "../ladder/ratchet.ts";
import type { Failure } from "../machines/failure.ts";
import type { RunEvent, Synced } from "../machines/run-events.ts";
import type { Candidate } from "../machines/task-events.ts";
import type { Task } from "../machines/task.ts";
import type { Tally } from "../store/stored.ts";
import { Baseline } from "./baseline.ts";
import { climbTip, markVerified } from "./climb-tip.ts";
import {
  afterLanding,
  climbedTip,
  isDue,
  owesWholeClimb,
  unprovenRungs,
  type TipFacts,
} from "./facts.ts";
import { passesFromNothing } from "./from-nothing.ts";
import { followHistory, undoneEvent } from "./history.ts";
import { keepMeasurement, measure } from "./measure.ts";
import { endsInOthersWork, markClimbed } from "./owed-climb.ts";
import type { TipParts } from "./parts.ts";
import { canaryFacts } from "./sight.ts";

/** The run branch's last commit, and all that is known about it. Only the loop changes it, in turn. */
export class Tip {
  readonly baseline: Baseline;
  readonly #parts: TipParts;
  #facts: TipFacts | null = null;
  #climbedAtEnd: string | null = null;
  #canary: { of: TipFacts; facts: CanaryFact[] } | null = null;

  constructor(parts: Omit<TipParts, "baseline">) {
    this.baseline = new Baseline(parts);
    this.#parts = { ...parts, baseline: this.baseline };
  }

  /** Of the last commit that this invocation landed or climbed. */
  get facts(): TipFacts | null {
    return this.#facts;
  }

  /** What is red on it. */
  get failures(): readonly Failure[] {
    return this.#facts?.failures ?? [];
  }

  /** Where the branch is now, which may be beyond the last commit that is known. */
  find(): Promise<string> {
    return this.#parts.branch.find();
  }

  /**
   * What is known of the branch as it is now. Null if that took a climb, which may have added or
   * settled tasks, so that the caller has to look at the run again.
   */
  async current(need?: "all-rungs"): Promise<TipFacts | null> {
    const commit = await this.find();
    if (this.#facts?.commit === commit && (need !== "all-rungs" || this.#facts.allRungsRan))
      return this.#facts;
    await this.adopt(commit);
    return null;
  }

  /** Climbs the project's ladder on a commit of the branch, and then builds on that commit. */
  async adopt(commit: string, { atCheckpoint = false, atEnd = false } = {}): Promise<void> {
    const { record } = this.#parts;
    const before = atCheckpoint && this.#facts?.commit === commit ? this.#facts : null;
    const facts = await climbTip(this.#parts, commit, before, { atEnd });
    if (facts === null) return;
    this.#facts = facts;
    if (commit === record.tip) return;

    const follow = await followHistory(this.#parts, record.tip, commit, { adopts: true });
    record.write(() => {
      record.update({ tip: commit });
      record.notice(
        "info",
        `${record.row.branch} has moved on to ${commit.slice(0, 7)}; building on that.`,
      );
      follow();
    });
  }

  /** What the canary says of each toolchain. Null if the ladder is the user's own, or the run is aborted. */
  async canary(): Promise<CanaryFact[] | null> {
    const { verify, ladder } = this.#parts.settings;
    const of = this.#facts;
    if (!verify || ladder || of === null) return null;
    if (this.#canary?.of === of) return this.#canary.facts;
    const facts = await canaryFacts(this.#parts, of);
    if (facts === "interrupted") return null;
    this.#canary = { of, facts };
    return facts;
  }

  /** Whether a rung that runs after every so many tasks is due. */
  isAtCheckpoint(): boolean {
    const { verify, ladder = [] } = this.#parts.settings;
    const facts = this.#facts;
    return (
      verify &&
      facts?.allRungsRan === false &&
      ladder.some((rung) => (rung.every ?? 1) !== 1 && isDue(rung, facts))
    );
  }

  /** Whether the run may end here. If not, the tip has just been climbed, which may have added a repair. */
  async verifyBeforeEnding({ isComplete }: { isComplete: boolean }): Promise<boolean> {
    const commit = await this.find();
    if (owesWholeClimb(this.#facts, commit, this.#parts.record.tasks)) await this.adopt(commit);
    else if (isComplete && (await this.#owesLastClimb(commit))) {
      await this.adopt(commit, { atEnd: true });
      if (this.#facts?.commit === commit) this.#climbedAtEnd = commit;
    } else return !isComplete || passesFromNothing(this.#parts, commit);
    return false;
  }

  /** The metric's value that a change on this commit has to beat. */
  metricToBeat(commit: string): Promise<number | null> {
    return measure(this.#parts, commit, this.#facts?.failures.length === 0);
  }

  /** Moves the branch to a task's candidate. False if the candidate has to be built again. */
  async land(task: Task, candidate: Candidate, onMoved: () => Promise<void>): Promise<boolean> {
    const { record, settings, branch } = this.#parts;
    const { commit, parents } = candidate;
    if (!(await branch.advance(parents[0], commit))) return false;
    await onMoved();

    const { attempt, checks } = task.snapshot.context;
    const results = this.baseline.tally && record.findResults(commit);
    const known = results && (await this.baseline.allowedOn(parents[0], commit));
    const unproven = unprovenRungs(this.#facts, record.tasks, task);
    const { undoes, otherParent } = kindOf(task.spec);
    const follow = otherParent && (await followHistory(this.#parts, parents[0], commit));
    record.write(() => {
      record.update({ tip: commit, baseCommit: parents[1] ?? record.row.baseCommit });
      record.send(task.id, { type: "candidate.landed", attempt, commit });
      if (undoes) this.#storeUndo(undoes, commit);
      if (follow) follow();
      keepMeasurement(this.#parts, task, commit);
      if (unproven.length === 0) markVerified(record, commit);
      if (known) this.baseline.keep(commit, tightened(known, results.tally), known);
    });
    // After a restart, only a climb can tell the ratchet how this commit stands.
    this.#facts =
      settings.ratchet && !known ? null : afterLanding(this.#facts, commit, checks, unproven);
    await this.#pushOrWarn();
    return true;
  }

  /** Moves the branch to a merge of the base that has passed. Null if someone has moved it first. */
  async landMerge(
    commit: string,
    [base, tip]: [string, string],
    { checks, results }: Extract<Climb, { kind: "green" }>,
    known: Tally,
  ): Promise<Synced | null> {
    const { record, settings, branch } = this.#parts;
    if (!(await branch.advance(tip, commit))) return null;
    const follow = await followHistory(this.#parts, tip, commit);
    record.write(() => {
      record.update({ tip: commit, baseCommit: base });
      follow();
    });
    const adopted = settings.ratchet ? this.baseline.keep(commit, results.tally, known) : 0;
    this.#facts = climbedTip(commit, checks);
    await this.#pushOrWarn();
    return { result: "merged", commit, adopted };
  }

  /** Moves the branch to a revert that has passed, and stores `result` with it. False if someone has moved it first. */
  async landRevert(
    commit: string,
    undo: Undoing,
    { checks, results }: Extract<Climb, { kind: "green" }>,
    result: RunEvent,
  ): Promise<boolean> {
    const { record, settings, branch } = this.#parts;
    if (!(await branch.advance(record.tip, commit))) return false;
    record.write(() => {
      record.update({ tip: commit });
      this.#storeUndo(undo, commit);
      if (checks.length > 0) markClimbed(record, commit);
      record.sendToRun(result);
      // The failures that the task had mended are back, and the user has asked for that.
      if (settings.ratchet) this.baseline.keep(commit, results.tally, null);
    });
    this.#facts = climbedTip(commit, checks);
    await this.#pushOrWarn();
    return true;
  }

  /** Moves the branch to a child of the tip that holds only bookkeeping, as the run ends. */
  async landBookkeeping(commit: string): Promise<void> {
    const { record, branch } = this.#parts;
    if (await branch.advance(record.tip, commit)) record.update({ tip: commit });
  }

  /** Its revisions go with it, but for one that has landed since the revert was made. */
  #storeUndo({ id, why, skip, commits }: Undoing, by: string): void {
    const { record, inputs } = this.#parts;
    for (const task of withRevisions(record.tasks, id)) {
      const { commit } = task.snapshot.context;
      if (commit !== null && commits.includes(commit))
        record.send(task.id, undoneEvent(commit, { by, why, skip: skip || task.id !== id }));
      else if (task.id !== id) record.send(task.id, { type: "task.skipped", by: "undo" });
    }
    // The plan may have been reworded while the task counted as landed.
    inputs.apply();
  }

  async #owesLastClimb(commit: string): Promise<boolean> {
    const { record, settings } = this.#parts;
    if (!settings.verify || commit === this.#climbedAtEnd) return false;
    return commit !== record.tip || endsInOthersWork(this.#parts, record.look(), commit);
  }

  /** The next landing tries again, so a short outage does not stop the run. */
  async #pushOrWarn(): Promise<void> {
    const problem = await this.#parts.branch.push();
    if (problem) this.#parts.record.notice("warning", `${problem} Pawl tries again later.`);
  }
}
