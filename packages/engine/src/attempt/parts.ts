import type { Git, Repository } from "@pawl/git";
import type { Secret } from "@pawl/process";
import type { Home } from "../home.ts";
import type { Ladder } from "../ladder/ladder.ts";
import type { Tools } from "../ladder/tools.ts";
import type { AgentCalls } from "../limits/agent-calls.ts";
import type { SlottedRunner } from "../limits/slotted-runner.ts";
import type { RunSettings } from "../ports/settings.ts";
import type { Bookkeeping } from "../sources/bookkeeping.ts";
import type { RunInputs } from "../sources/inputs.ts";
import type { RunRecord } from "../store/record.ts";
import type { Store } from "../store/store.ts";
import type { Tip } from "../tip/tip.ts";
import type { CheckoutWatch } from "./checkout-watch.ts";
import type { Sessions } from "./sessions.ts";

/** What the slow effects work with. Each picks the parts that it uses. */
export interface AttemptParts {
  repository: Repository;
  git: Git;
  home: Home;
  store: Store;
  record: RunRecord;
  settings: RunSettings;
  bookkeeping: Bookkeeping;
  inputs: RunInputs;
  tip: Pick<Tip, "failures" | "baseline">;
  tools: Tools;
  ladder: Ladder;
  runner: SlottedRunner;
  calls: AgentCalls;
  sessions: Sessions;
  /** Null if a sandbox keeps agents out of the checkout. */
  checkout: CheckoutWatch | null;
  secrets: () => Secret[];
}
