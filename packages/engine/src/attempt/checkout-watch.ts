import { readCheckoutState, type CheckoutState, type Repository } from "@pawl/git";
import { shortList } from "@pawl/process";
import type { Reading } from "../sources/inputs.ts";
import type { RunRecord } from "../store/record.ts";
import { planFilesOf } from "../sources/plan-files.ts";
import { listRuns } from "../store/runs.ts";
import type { Store } from "../store/store.ts";
import { checkoutChanges } from "./checkout-changes.ts";

/** A look costs a `git status`, which in a large repository is more than a quick attempt does. */
const restMs = 5000;

interface Parts {
  repository: Repository;
  store: Store;
  record: RunRecord;
  inputs: Reading;
}

/** Without a sandbox nothing keeps an agent out of the user's checkout, so changes there are reported. */
export class CheckoutWatch {
  readonly #parts: Parts;
  /** What the user is expected to edit while a run goes on. */
  readonly #steering: Set<string>;
  #last: CheckoutState;
  #lookedAt = performance.now();
  #agentHasRun = false;

  constructor(parts: Parts, first: CheckoutState) {
    const { guidance, attached } = parts.inputs.files;
    this.#parts = parts;
    this.#steering = new Set([
      parts.record.row.plan,
      ".agent/STEERING.md",
      ...guidance.map((file) => file.path),
      ...attached.specs.flatMap(({ file }) => file ?? []),
    ]);
    this.#last = first;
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
    const { repository, store, record, inputs } = this.#parts;
    const before = this.#last;
    // The checkout may be in the middle of anything, or gone. That is no reason to stop.
    this.#last = await readCheckoutState(repository).catch(() => before);

    const branches = new Set(listRuns(store, repository.commonDir).map(({ branch }) => branch));
    const planFiles = planFilesOf(record.row.plan, inputs.files.plan).map(([file]) => file);
    for (const file of planFiles) this.#steering.add(file);
    const changes = checkoutChanges(before, this.#last, { files: this.#steering, branches });
    if (changes.length === 0) return;
    record.notice(
      "warning",
      `Your checkout changed while an agent was working: ${shortList(changes, 20)}. If that was not you, the agent left its worktree; --sandbox prevents that.`,
    );
  }
}
