import type { Git } from "@pawl/git";
import type { Ladder } from "../ladder/ladder.ts";
import type { Tools } from "../ladder/tools.ts";
import type { Watch } from "../ports/runner.ts";
import type { RunSettings } from "../ports/settings.ts";
import type { Bookkeeping } from "../sources/bookkeeping.ts";
import type { RunInputs } from "../sources/inputs.ts";
import type { RunRecord } from "../store/record.ts";
import type { Store } from "../store/store.ts";
import type { Baseline } from "./baseline.ts";
import type { RunBranch } from "./branch.ts";

/** What the files of this folder work with. Each function picks the parts that it uses. */
export interface TipParts {
  git: Git;
  store: Store;
  record: RunRecord;
  settings: Pick<RunSettings, "verify" | "ratchet" | "allowRed" | "ladder" | "metric">;
  bookkeeping: Bookkeeping;
  branch: RunBranch;
  baseline: Baseline;
  inputs: Pick<RunInputs, "treeWithPlan" | "plan" | "apply">;
  tools: Tools;
  ladder: Ladder;
  /** For climbs that belong to no task. It is aborted when the run is. */
  watch: Watch;
}
