// `npm run surface` writes this from the OpenAPI document.

export type NewOperation =
  | {
      /** Refuse unless the checkout is on this branch. */
      into?: string;
      /** Refuse unless the run branch is at this commit, given in full. */
      tip?: string;
      kind: "merge";
    }
  | {
      kind: "sync";
    }
  | {
      /** Why. The task's next attempts are told. */
      text?: string;
      /** Skip the task, and do not try it again. */
      skip?: boolean;
      kind: "undo";
      task: string;
    }
  | {
      kind: "ship";
      retry?: boolean;
    };

/** RFC 9457. `detail` is the cause, and `cure` what to do about it. */
export interface Problem {
  type: string;
  title: string;
  status: number;
  detail: string;
  cure: string;
  /** What is wrong with each field, by its path, such as `options.parallel`. */
  fields?: {
    [k: string]: string;
  };
}
export interface Session {
  token: string;
}
export interface Caller {
  readOnly: boolean;
  /** Null if it sees every project. */
  project: string | null;
}
export interface ProjectPage {
  projects: Project[];
  /** The `cursor` of the following page, if there is one. */
  next: string | null;
}
export interface Project {
  name: string;
  path: string;
  createdAt: string;
}
export interface Plan {
  id: string;
  project: string;
  spec: string;
  /** Null is the project's own. */
  base: string | null;
  state: "planning" | "ready" | "questions" | "failed" | "cancelled";
  tasks: {
    id: string;
    title: string;
    description: string;
    acceptanceCriteria: string[];
    dependsOn: string[];
    verify: string[];
  }[];
  questions: string[];
  message: string | null;
  createdAt: string;
}
export interface NewPlan {
  /** The name that it was registered under. */
  project: string;
  /** What to build, in prose. */
  spec: string;
  /** What the planner reads. Default: the project's base. */
  base?: string;
}
export interface Bases {
  /** Of a run that names none. */
  default: string | null;
  bases: string[];
}
export interface Run {
  id: string;
  state:
    "queued" | "running" | "waiting" | "paused" | "stopped" | "blocked" | "complete" | "cancelled";
  asked: "pause" | "cancel" | null;
  /** Why it waits or has stopped, such as `budget` or `red-base`. */
  reason: string | null;
  waiting: {
    reason: string;
    agent: string | null;
    message: string;
    until: string | null;
  } | null;
  message: string | null;
  cure: string | null;
  /** Null if its repository is not registered. */
  project: string | null;
  checkout: string;
  plan: string;
  mode: "plan" | "goal" | "oneshot";
  branch: string;
  base: string;
  pullRequest: string | null;
  /** Why the last pass of shipping failed, if it did. */
  shipProblem: {
    message: string;
    cure: string;
  } | null;
  usage: Usage;
  /** How many failures there were, and are left. */
  ratchet: {
    initial: number;
    failures: number;
    unguarded: string[];
  } | null;
  createdAt: string;
  updatedAt: string;
  /** What every later attempt is told, the oldest first. */
  steering: string[];
  iterations: number;
  goal: {
    metric: {
      command: string;
      maximize: boolean;
      course: {
        task: string | null;
        value: number;
      }[];
    } | null;
    ending: "complete" | "no-gain" | null;
    /** The rungs that the tip passed at the end. */
    checked: string[];
  } | null;
  estimate: {
    remainingMs: number;
    costUsd: number | null;
  } | null;
  /** After a start with `sample`, until the next start. */
  sample: {
    /** Those of the sample that have an outcome. */
    tasks: {
      id: string;
      attempts: number;
      landed: boolean;
      firstTime: boolean;
      ms: number;
      costUsd: number | null;
      costEstimated: boolean;
    }[];
    /** The share that landed at the first attempt. */
    firstTime: {
      low: number;
      high: number;
      share: number;
    } | null;
    /** The tasks that the forecasts are for. */
    remaining: number;
    parallel: number;
    timeMs: {
      expected: number;
      interval: {
        low: number;
        high: number;
      } | null;
    } | null;
    costUsd: {
      expected: number;
      interval: {
        low: number;
        high: number;
      } | null;
    } | null;
  } | null;
  /** Empty unless it ships. */
  slices: Slice[];
  tasks: Task[];
}
/** Null is unknown, which is not zero. */
export interface Usage {
  inputTokens: number | null;
  cachedTokens: number | null;
  outputTokens: number | null;
  costUsd: number | null;
  costEstimated: boolean;
}
/** Landed tasks on their way to the base as one pull request. */
export interface Slice {
  id: string;
  state: "waiting" | "open" | "revising" | "blocked" | "merged" | "closed";
  /** What its tasks have in common: owners, a folder or a task's id. */
  group: string;
  tasks: string[];
  /** It may still change, until the slice has been pushed. */
  branch: string;
  url: string | null;
  /** The slices without which it does not apply or pass. */
  waitsFor: string[];
  /** Why it waits or is blocked, if not just for its turn. */
  reason: string | null;
  /** How many revisions reviews and CI have asked for. */
  rounds: number;
}
export interface Task {
  id: string;
  title: string;
  state: "pending" | "running" | "verifying" | "failed-note" | "committed" | "blocked" | "skipped";
  /** Those that were charged to it. */
  attempts: number;
  /** Where its latest attempt's agent worked. Null is the server. */
  worker: string | null;
  commit: string | null;
  notes: string[];
  blocked: {
    kind: "needs-human" | "decision" | "exhausted";
    message: string;
  } | null;
  /** What a person should look at. */
  flags: {
    kind: string;
    message: string;
    /** In which an expectation was changed. */
    file?: string;
  }[];
  /** What was red before its change and is green after it. */
  evidence: "own-check" | "new-tests" | "none";
  /** What made the change that has landed. Null if none has, or if it was only found on the branch. */
  madeBy: "agent" | "codemod" | "person" | null;
  /** Whether a retry with `accept` has a change to take. */
  acceptable: boolean;
  verifyFailedBefore: boolean | null;
  dependsOn: string[];
  /** Null unless its commit is in a slice. */
  shipping: "waiting" | "in-review" | "shipped" | "rejected" | null;
}
export interface NewRun {
  /** The name that it was registered under. */
  project: string;
  /** A task file in the repository, or a tracker such as issues:LABEL. With no source of tasks at all, one is looked for. */
  plan?: string;
  /**
   * @minItems 1
   * @maxItems 10000
   */
  tasks?: InlineTask[];
  /** What to build, in prose. */
  spec?: string;
  /** Of a plan from POST /v1/plans that is ready. */
  planId?: string;
  /**
   * With `planId`: the tasks to run, in order. Each keeps its proposed checks.
   *
   * @minItems 1
   * @maxItems 10000
   */
  edits?: TaskEdit[];
  /** What to approach step by step, in prose. The metric is the project's. */
  goal?: string;
  options?: RunOptions;
  /** Gets a signed webhook whenever the run comes to rest. */
  callbackUrl?: string;
}
/** It needs a title or a description. */
export interface InlineTask {
  id?: string;
  title?: string;
  description?: string;
  acceptanceCriteria?: string[];
  dependsOn?: string[];
  priority?: number;
  files?: string[];
  agent?: string;
  model?: string;
  timeBox?: string;
  attempts?: number;
  passes?: boolean;
  /** Only if the project sets `allowInlineChecks`. */
  verify?: string | string[];
  /** Only if the project sets `allowInlineChecks`. */
  codemod?: string;
  /** Only if the project sets `allowInlineChecks`. */
  guard?: "reject" | "warn" | "off";
}
/** What is left out stays as it was proposed. */
export interface TaskEdit {
  id: string;
  title?: string;
  description?: string;
  acceptanceCriteria?: string[];
  dependsOn?: string[];
}
export interface RunOptions {
  /** The most attempts that one invocation makes. 0 means no cap. */
  maxIterations?: number;
  /** How many attempts a task gets before it is blocked. */
  attempts?: number;
  /** With `continue`, a failed attempt's files get one more session before a fresh start. */
  onFailure?: "fresh" | "continue";
  /** How long the agent may work on one attempt. Units: s, m, h. */
  timeBox?: string;
  /** How long the agent may be silent. Units: s, m, h. */
  idleTimeout?: string;
  /** How many agents work at once. */
  parallel?: number;
  /** How many ladders are climbed at once. */
  verifySlots?: number;
  /** Go on with other tasks when one is blocked. Default: on if the plan declares dependencies or the run is parallel. */
  keepGoing?: boolean;
  /** No attempt starts once the whole run has cost this many dollars. */
  maxCost?: number;
  /** No attempt starts once the whole run has used this many tokens: fresh, cached and output. */
  maxTokens?: number;
  /** No attempt starts this long after the invocation began. */
  maxDuration?: string;
  /** Whether an agent adds a diagnosis to a failure's note. Default: agent; engine with agentCommand. */
  notes?: "agent" | "engine";
  /** Start even if the ladder is red on the base. */
  allowRed?: boolean;
  /** Let a task land on a red ladder if it adds no failure. */
  ratchet?: boolean;
  /** Merge the base into the run branch at each start, and then this often. */
  syncEvery?: string;
  /** How many tasks in a row one agent session may take. */
  batch?: number;
  /** A session whose context has grown past this many tokens takes no further task. */
  batchContext?: number;
  /** A higher metric is better. Default: a lower one. */
  maximize?: boolean;
  /** By how much a change must improve the metric. Default: by anything. */
  minGain?: number;
  /** Push the run branch after each landing. */
  push?: boolean;
  /** Open a pull request when the run is complete. */
  pr?: boolean;
  /** The queue of the workers that take a remote run. Default: "pawl". */
  queue?: string;
  /** What the run branch is cut from. Default: the remote's default branch. */
  base?: string;
  /** The run branch. Default: one is made up. */
  branch?: string;
  agent?: string;
  model?: string | string[];
  /** @maxItems 20 */
  fallback?: string[];
  review?: boolean | string;
  judge?: boolean | string;
  /** Run this many tasks from all over the plan, and forecast the rest. It is not kept. */
  sample?: number;
  /** How to read a plan that leaves a doubt. */
  readAs?: string;
  /**
   * Run only these tasks. It is not kept.
   *
   * @minItems 1
   */
  only?: string[];
  /** Send landed tasks out as small pull requests. The rest of `ship` is the project's. */
  ship?:
    | boolean
    | {
        /** How tasks are grouped. Default: owners with a CODEOWNERS file, else dir. */
        by?: "owners" | "dir" | "task";
        /** The most files in one pull request. Default: 30. */
        maxFiles?: number;
        /** The most pull requests that are out at once. Default: 5. */
        maxOpen?: number;
        /** How many revisions one gets before it is blocked. Default: 2. */
        rounds?: number;
        /** Open them as drafts. */
        draft?: true;
      };
  remote?: true;
  sandbox?: true;
  guard?: "reject";
}
export interface RunPage {
  runs: RunSummary[];
  /** The `cursor` of the following page, if there is one. */
  next: string | null;
}
export interface RunSummary {
  id: string;
  state:
    "queued" | "running" | "waiting" | "paused" | "stopped" | "blocked" | "complete" | "cancelled";
  asked: "pause" | "cancel" | null;
  /** Why it waits or has stopped, such as `budget` or `red-base`. */
  reason: string | null;
  waiting: {
    reason: string;
    agent: string | null;
    message: string;
    until: string | null;
  } | null;
  message: string | null;
  cure: string | null;
  /** Null if its repository is not registered. */
  project: string | null;
  checkout: string;
  plan: string;
  mode: "plan" | "goal" | "oneshot";
  branch: string;
  base: string;
  pullRequest: string | null;
  /** Why the last pass of shipping failed, if it did. */
  shipProblem: {
    message: string;
    cure: string;
  } | null;
  usage: Usage;
  /** How many failures there were, and are left. */
  ratchet: {
    initial: number;
    failures: number;
    unguarded: string[];
  } | null;
  createdAt: string;
  updatedAt: string;
  /** Of its tasks, by state. */
  counts: {
    pending?: number;
    running?: number;
    verifying?: number;
    "failed-note"?: number;
    committed?: number;
    blocked?: number;
    skipped?: number;
  };
  /** How many of the committed tasks only have a done mark in the plan. */
  ticked: number;
  /** Of its slices, by state. */
  sliceCounts: {
    waiting?: number;
    open?: number;
    revising?: number;
    blocked?: number;
    merged?: number;
    closed?: number;
  };
  /** The first ten. */
  blocked: Task[];
}
export interface MergeState {
  /** The checkout's branch or the base, if it holds all that has landed. */
  into: string | null;
  /** Where a merge would go now. Null on a detached HEAD, or if the project is gone. */
  target: {
    branch: string;
    isBase: boolean;
  } | null;
  /** Of the run branch. */
  tip: string | null;
  /** The run branch is gone, and `tip` is where the run left it. */
  isDeleted: boolean;
}
export interface TaskReport {
  id: string;
  title: string;
  state: "pending" | "running" | "verifying" | "failed-note" | "committed" | "blocked" | "skipped";
  /** Those that were charged to it. */
  attempts: number;
  /** Where its latest attempt's agent worked. Null is the server. */
  worker: string | null;
  commit: string | null;
  notes: string[];
  blocked: {
    kind: "needs-human" | "decision" | "exhausted";
    message: string;
  } | null;
  /** What a person should look at. */
  flags: {
    kind: string;
    message: string;
    /** In which an expectation was changed. */
    file?: string;
  }[];
  /** What was red before its change and is green after it. */
  evidence: "own-check" | "new-tests" | "none";
  /** What made the change that has landed. Null if none has, or if it was only found on the branch. */
  madeBy: "agent" | "codemod" | "person" | null;
  /** Whether a retry with `accept` has a change to take. */
  acceptable: boolean;
  verifyFailedBefore: boolean | null;
  dependsOn: string[];
  /** Null unless its commit is in a slice. */
  shipping: "waiting" | "in-review" | "shipped" | "rejected" | null;
  description: string;
  acceptanceCriteria: string[];
  advice: string[];
  history: Attempt[];
}
export interface Attempt {
  attempt: number;
  startedAt: string;
  agent: string;
  worker: string | null;
  ending: {
    kind: string;
    reason?: string;
  } | null;
  summary: string;
  usage: Usage | null;
  rungs: {
    name: string;
    passed: boolean;
    durationMs: number;
    worker?: string;
  }[];
  failure: string | null;
  /** In which its change landed, even if that was undone. */
  commit: string | null;
  /** The lines that say what broke. */
  diagnostics: string;
  note: string | null;
  /** Screenshots, traces and reports of its rungs. */
  artifacts: string[];
  ref: string | null;
  /** That it changed. */
  files: string[];
  /** The parts of its log, in order. */
  logs: {
    name: string;
    size: number;
  }[];
}
export interface Commit {
  commit: string;
  subject: string;
  author: string;
  at: string;
  /** `sync` merges the base, and `by-hand` is anything else that Pawl did not make. */
  kind: "task" | "undo" | "sync" | "bookkeeping" | "by-hand";
  /** That it carries out, or takes back. */
  task: string | null;
  /** Empty for a merge. */
  files: string[];
  /** The base has it already. */
  merged: boolean;
  /** Zero unless its task is doubtful, and the higher the graver. */
  doubt: number;
}
/** As `pawl run --json` prints it. Each type has more fields. */
export interface RunEvent {
  id: number;
  at: string;
  runId: string;
  type: string;
  taskId?: string;
  state?: "pending" | "running" | "verifying" | "failed-note" | "committed" | "blocked" | "skipped";
  attempt?: number;
  /** Of `slice.changed`. */
  slice?: {
    id: string;
    state: "waiting" | "open" | "revising" | "blocked" | "merged" | "closed";
    url: string | null;
  };
  [k: string]: unknown;
}
export interface EventPage {
  events: RunEvent[];
  more: boolean;
}
export interface LogMatches {
  matches: {
    line: number;
    /** Of the line's start, in bytes. */
    offset: number;
    text: string;
  }[];
  more: boolean;
}
export interface Synced {
  result: "up-to-date" | "merged" | "task" | "failed";
  commit?: string;
  /** The base's failures that the ratchet now allows. */
  adopted?: number;
  /** That is to mend a conflict or a red merge. */
  task?: string;
}
export interface Merged {
  result: "already-merged" | "fast-forward" | "merged";
  branch: string;
  into: string;
  commit: string;
  checks: string[];
}
export interface PullRequest {
  result: "created" | "updated" | "nothing-to-send";
  url: string | null;
  branch: string;
}
export interface Shipped {
  slices: Slice[];
}
export interface ShipOptions {
  /** How tasks are grouped. Default: owners with a CODEOWNERS file, else dir. */
  by?: "owners" | "dir" | "task";
  /** The most files in one pull request. Default: 30. */
  maxFiles?: number;
  /** The most pull requests that are out at once. Default: 5. */
  maxOpen?: number;
  /** Only show the slices. */
  dryRun?: boolean;
  /** Try the slices again that were found red. */
  retry?: boolean;
}
export interface Undone {
  result: "reverted" | "task";
  /** The task's id. */
  undone: string;
  commit?: string;
  /** That is to make a revert which conflicts or is red. */
  task?: string;
  /** The landed tasks that depend on it. They stay on the branch. */
  dependents: string[];
}
export interface HandedIn {
  result: "landed" | "red";
  task: string;
  commit?: string;
  /** What a person should look at. */
  flags?: {
    kind: string;
    message: string;
    /** In which an expectation was changed. */
    file?: string;
  }[];
  /** What failed. */
  note?: string;
  /** The task's open folder, if that is still there. */
  folder: string | null;
  warnings: string[];
}
export interface Failures {
  /** The largest first. */
  groups: {
    id: string;
    cause: string;
    tasks: string[];
    example: string;
  }[];
}
export interface Operation {
  id: string;
  kind: "merge" | "sync" | "undo" | "ship";
  /** That is being undone. */
  task: string | null;
  state: "running" | "done" | "failed";
  startedAt: string;
  /** In which an agent is to carry it on. */
  becameTask: string | null;
  problem: {
    message: string;
    cure: string;
  } | null;
}
