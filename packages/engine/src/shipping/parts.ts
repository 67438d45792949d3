import type { Author, Git, Repository } from "@pawl/git";
import type { Ladder } from "../ladder/ladder.ts";
import type { Tools } from "../ladder/tools.ts";
import type { Command } from "../machines/command.ts";
import type { Synced } from "../machines/run-events.ts";
import type { Task } from "../machines/task.ts";
import type { Messages } from "../messages/messages.ts";
import type { CodeOwners, Forge } from "../ports/forge.ts";
import type { Watch } from "../ports/runner.ts";
import type { RunSettings, ShipSettings } from "../ports/settings.ts";
import type { Bookkeeping } from "../sources/bookkeeping.ts";
import type { SliceRecord } from "./record.ts";

/** What shipping asks of a run that it does not own. Each works whether the run is live or not. */
export interface RunControl {
  send(command: Command): Promise<void>;
  /** Merges a remote's branch, such as `origin/main`, into the run branch. */
  sync(from: string): Promise<Synced>;
  /** Has agents work on those of the tasks that are open. It may resolve before they have landed. */
  workOn(taskIds: readonly string[]): Promise<void>;
}

/** Where slices go. */
export interface Destination {
  pushRemote: string;
  /** The remote that has the base, and that branch's name there. */
  baseRemote: string;
  baseBranch: string;
}

/** What a pull request has to say. */
export interface SliceFacts {
  id: string;
  group: string;
  /** Of its commits, the oldest first. */
  subjects: string[];
  tasks: Task[];
  /** The files that were adapted when the base was merged or a task taken back. */
  mended: string[];
  /** The subjects of its commits that belong to no task. */
  otherCommits: string[];
  /** The rungs that it has passed by itself. */
  checks: string[];
}

export interface ShipParts {
  repository: Repository;
  git: Git;
  record: SliceRecord;
  settings: RunSettings;
  ship: ShipSettings;
  bookkeeping: Bookkeeping;
  tools: Tools;
  ladder: Ladder;
  author: Author;
  messages: Messages;
  forge: Forge;
  to: Destination;
  codeOwners: (base: string) => Promise<CodeOwners | null>;
  control: RunControl;
  describe: (slice: SliceFacts) => { title: string; body: string };
  watch: Watch;
}
