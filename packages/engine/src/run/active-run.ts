import type { Author, Git, Repository } from "@pawl/git";
import type { Plan } from "@pawl/plan";
import type { Secret } from "@pawl/process";
import type { Sessions } from "../attempt/sessions.ts";
import type { Bookkeeping } from "../sources/bookkeeping.ts";
import type { TurnedAway } from "../limits/turned-away.ts";
import type { Home } from "../home.ts";
import type { Clock } from "../ports/clock.ts";
import type { Watch } from "../ports/runner.ts";
import type { Findings } from "../ladder/ratchet.ts";
import type { Tally } from "../ladder/tally.ts";
import type { SlottedRunner } from "../limits/slotted-runner.ts";
import type { Inputs } from "../store/runs.ts";
import type { Store } from "../store/store.ts";
import type { ClimbedTip } from "../tip/climbed.ts";
import type { CheckoutWatch } from "../attempt/checkout-watch.ts";
import type { Ownership } from "../store/ownership.ts";
import type { RunRecord } from "../store/record.ts";
import type { RunSettings } from "../ports/settings.ts";
import type { Streaks } from "../loop/streaks.ts";
import type { Tools } from "../ladder/tools.ts";

/** What is known about a run before it starts; enough to write a prompt. */
export interface RunBasis {
  readonly repository: Repository;
  readonly settings: RunSettings;
  readonly tools: Tools;
  readonly bookkeeping: Bookkeeping;
  readonly author: Author;
  /** This host's, as they are now. They are never stored. */
  secrets(): Secret[];
  /** The last good reading of the user's checkout. */
  inputs: Inputs;
  plan: Plan;
  /** The last tip that this invocation landed or climbed. */
  climbed: ClimbedTip | null;
  /** Under the ratchet: the failures that a commit on that tip may have. */
  baseline: Tally | null;
}

/** A run that this process owns. */
export interface ActiveRun extends RunBasis {
  readonly git: Git;
  readonly home: Home;
  readonly store: Store;
  /** By task, of its latest candidate. They can be large, and a restart climbs again, so they are not stored. */
  readonly findings: Map<string, Findings & { commit: string }>;
  readonly clock: Clock;
  readonly record: RunRecord;
  readonly ownership: Ownership;
  readonly runner: SlottedRunner;
  readonly sessions: Sessions;
  readonly signal: AbortSignal;
  /** When this invocation began. */
  readonly startedAt: number;
  /** Null if a sandbox keeps agents out of it. */
  readonly checkout: CheckoutWatch | null;
  streaks(): Streaks;
  /** By the refs, which remember attempts that a lost database does not. */
  lastKeptAttempt(taskId: string): number;
  /** The plan's commands that the user has been shown in this invocation. */
  readonly shownCommands: Set<string>;
  readonly turnedAway: TurnedAway;
  /** How many calls in a row could not be counted against a cap. */
  unmeasuredCalls: number;
  /** Since when the plan in the checkout cannot be read. */
  unreadableSince: number | null;
  /** For a task's effect, or with null for the base's ladder. By default it ends with the run. */
  watch(taskId: string | null, signal?: AbortSignal): Watch;
}
