import { readCheckoutState, type CheckoutState } from "@pawl/git";
import { listRuns } from "../store/runs.ts";
import type { Store } from "../store/store.ts";
import { shortList } from "../text.ts";
import type { RunBasis } from "../run/active-run.ts";
import { checkoutChanges } from "./checkout-changes.ts";
import type { RunRecord } from "../store/record.ts";

/** A look costs a `git status`, which in a large repository is more than a quick attempt does. */
const restMs = 5000;

/** Without a sandbox nothing keeps an agent out of the user's checkout, so changes there are reported. */
export class CheckoutWatch {
  readonly #basis: RunBasis;
  readonly #store: Store;
  readonly #record: RunRecord;
  /** What the user is expected to edit while a run goes on. */
  readonly #steering: ReadonlySet<string>;
  #last: CheckoutState;
  #lookedAt = performance.now();
  #agentHasRun = false;

  private constructor(basis: RunBasis, store: Store, record: RunRecord, first: CheckoutState) {
    this.#basis = basis;
    this.#store = store;
    this.#record = record;
    this.#steering = new Set([
      record.row.plan,
      ".agent/STEERING.md",
      ...basis.inputs.guidance.map((file) => file.path),
      ...basis.inputs.attached.specs.flatMap(({ file }) => file ?? []),
    ]);
    this.#last = first;
  }

  static async start(
    basis: RunBasis,
    store: Store,
    record: RunRecord,
  ): Promise<CheckoutWatch | null> {
    if (basis.settings.sandbox !== null) return null;
    return new CheckoutWatch(basis, store, record, await readCheckoutState(basis.repository));
  }

  /** After an agent's call. */
  async lookSoon(): Promise<void> {
    this.#agentHasRun = true;
    if (performance.now() - this.#lookedAt >= restMs) await this.look();
  }

  async look(): Promise<void> {
    if (!this.#agentHasRun) return;
    this.#agentHasRun = false;
    this.#lookedAt = performance.now();
    const { repository } = this.#basis;
    const before = this.#last;
    // The checkout may be in the middle of anything, or gone. That is no reason to stop.
    this.#last = await readCheckoutState(repository).catch(() => before);

    const branches = new Set(
      listRuns(this.#store, repository.commonDir).map(({ branch }) => branch),
    );
    const changes = checkoutChanges(before, this.#last, { files: this.#steering, branches });
    if (changes.length === 0) return;
    this.#record.notice(
      "warning",
      `Your checkout changed while an agent was working: ${shortList(changes, 20)}. If that was not you, the agent left its worktree; --sandbox prevents that.`,
    );
  }
}
