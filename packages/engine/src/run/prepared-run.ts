import type { Author, Repository } from "@pawl/git";
import type { Secret } from "@pawl/process";
import type { Tools } from "../ladder/tools.ts";
import type { Task } from "../machines/task.ts";
import type { Messages } from "../messages/messages.ts";
import type { RunSettings } from "../ports/settings.ts";
import type { Rung } from "../ports/verifier.ts";
import type { Bookkeeping } from "../sources/bookkeeping.ts";
import type { Reading } from "../sources/inputs.ts";
import type { TrackerAccess } from "../sources/issue-feed.ts";
import type { RunRow } from "../store/runs.ts";
import type { Cut, RunMode, Scope } from "../store/stored.ts";

/** Says which run is meant. */
export interface RunQuery {
  /** Relative to the checkout, or absolute if it lies outside. */
  planFile: string;
  mode: RunMode;
  /** Read in place of that file: a plan that is not written yet, or the base's version of it. */
  planBytes?: Buffer;
  /** If the plan names a tracker. Without it, a run that is resumed keeps the issues that it knows. */
  tracker?: TrackerAccess;
  /** Which reading of a Markdown plan to take. */
  readAs?: string;
  /** For a new run: its id, and its base unless `base` is given. */
  id?: string;
  defaultBase?: string;
  /** The base was fetched when the run was queued, so a restart needs no network. */
  isFetched?: boolean;
  /** Resume exactly this run. */
  run?: RunRow;
  /** Whether a stored run may be the one that is meant. */
  accepts: (run: RunRow) => boolean;
  branch?: string;
  base?: string;
  push: boolean;
  /** Which tasks to work on: those that are named, a sample of that size, or what was chosen when it was queued. */
  only?: readonly string[];
  sample?: number;
  scope?: Scope | null;
}

/** A run that is ready to start or resume. Nothing has been stored or moved yet. */
export interface PreparedRun<Settings extends RunSettings = RunSettings> {
  row: RunRow;
  resumed: boolean;
  /** As they will be once it has started. */
  tasks: Task[];
  scope: Scope | null;
  /** The commits of the tasks that were found on the branch. Null for one that the base has as a part of a slice. */
  landed: Map<string, string | null>;
  /** Where the branch is to be put first, if anywhere. */
  cut: Cut | null;
  seen: Seen;
  warnings: string[];
  repository: Repository;
  settings: Settings;
  inputs: Reading;
  tracker?: TrackerAccess;
  bookkeeping: Bookkeeping;
  tools: Tools;
  author: Author;
  messages: Messages;
  /** This host's, as they are now. They are never stored. */
  secrets: () => Secret[];
  /** The commit that the next attempt starts from, and its rungs. */
  start: string;
  rungs: Rung[];
  /** The first of the commands that the plan brings, to be shown. Later ones get a notice. */
  planCommands: string[];
  morePlanCommands: number;
}

/** What a start was worked out from. No lock keeps it so until the run is claimed. */
export interface Seen {
  runs: readonly RunRow[];
  /** Where the local branch was. Null if there was none. */
  branchCommit: string | null;
  /** A new run with no branch named. Any run of its plan that has begun since may be the one meant. */
  isBranchUnnamed: boolean;
}
