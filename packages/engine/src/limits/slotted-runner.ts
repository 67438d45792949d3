import type { Repository } from "@pawl/git";
import pLimit from "p-limit";
import type { AgentResult } from "../ports/agent.ts";
import type {
  CheckRequest,
  CheckResult,
  ConsultRequest,
  Runner,
  Watch,
  WorkRequest,
  WorkResult,
} from "../ports/runner.ts";
import type { RunSettings } from "../ports/settings.ts";
import type { Store } from "../store/store.ts";
import type { SlotKind } from "../store/tickets.ts";
import { HostSlots, noLimit, type Ticket } from "./host-slots.ts";

/** The same runner, within the host's slots and a run's own verify slots. */
export class SlottedRunner implements Runner {
  readonly usesThisHost: boolean;
  readonly #slots: HostSlots;
  readonly #runner: Runner;
  readonly #inVerifySlot: ReturnType<typeof pLimit>;

  constructor(
    runner: Runner,
    store: Store,
    { commonDir }: Repository,
    { hostLimits, verifySlots }: Pick<RunSettings, "hostLimits" | "verifySlots">,
  ) {
    this.usesThisHost = runner.usesThisHost;
    this.#slots = new HostSlots(store, commonDir, hostLimits);
    this.#runner = runner;
    this.#inVerifySlot = pLimit(verifySlots);
  }

  queueFor(kind: SlotKind): Ticket {
    return this.usesThisHost ? this.#slots.queueFor(kind) : noLimit;
  }

  /** A new attempt brings the ticket that let it start. One that is recovered gets in line here. */
  work(request: WorkRequest, watch: Watch, ticket = this.queueFor("agent")): Promise<WorkResult> {
    return this.#slots.use("agent", watch, () => this.#runner.work(request, watch), ticket);
  }

  consult(request: ConsultRequest, watch: Watch): Promise<AgentResult> {
    const ticket = this.queueFor("agent");
    return this.#slots.use("agent", watch, () => this.#runner.consult(request, watch), ticket);
  }

  /** Ladders start in the order of asking. */
  check(request: CheckRequest, watch: Watch): Promise<CheckResult> {
    const check = async (): Promise<CheckResult> =>
      watch.signal.aborted ? { kind: "interrupted" } : this.#runner.check(request, watch);
    return this.#inVerifySlot(() =>
      this.#slots.use("verify", watch, check, this.queueFor("verify")),
    );
  }
}
