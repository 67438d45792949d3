import { z } from "zod";

// The routes return the host's own objects, which the compiler checks against these schemas. Fields
// may be added.

const time = z.string().meta({ format: "date-time" });
const unknownCount = z.number().nullable();
const next = z.string().nullable().describe("The `cursor` of the following page, if there is one.");

const usage = z
  .object({
    inputTokens: unknownCount,
    cachedTokens: unknownCount,
    outputTokens: unknownCount,
    costUsd: unknownCount,
    costEstimated: z.boolean(),
  })
  .meta({ id: "Usage", description: "Null is unknown, which is not zero." });

const taskState = z.enum([
  "pending",
  "running",
  "verifying",
  "failed-note",
  "committed",
  "blocked",
  "skipped",
]);

const interval = z.object({ low: z.number(), high: z.number() });
const forecast = z.object({ expected: z.number(), interval: interval.nullable() }).nullable();

const sample = z
  .object({
    tasks: z
      .array(
        z.object({
          id: z.string(),
          attempts: z.int(),
          landed: z.boolean(),
          firstTime: z.boolean(),
          ms: z.number(),
          costUsd: z.number().nullable(),
          costEstimated: z.boolean(),
        }),
      )
      .describe("Those of the sample that have an outcome."),
    firstTime: interval
      .extend({ share: z.number() })
      .nullable()
      .describe("The share that landed at the first attempt."),
    remaining: z.int().describe("The tasks that the forecasts are for."),
    parallel: z.int(),
    timeMs: forecast,
    costUsd: forecast,
  })
  .meta({ id: "Sample", description: "Every interval is one of 90%." });

export const taskSchema = z
  .object({
    id: z.string(),
    title: z.string(),
    state: taskState,
    attempts: z.int().describe("Those that were charged to it."),
    worker: z
      .string()
      .nullable()
      .describe("Where its latest attempt's agent worked. Null is the server."),
    commit: z.string().nullable(),
    notes: z.array(z.string()),
    blocked: z
      .object({ kind: z.enum(["needs-human", "decision", "exhausted"]), message: z.string() })
      .nullable(),
    flags: z
      .array(
        z.object({
          kind: z.string(),
          message: z.string(),
          file: z.string().optional().describe("In which an expectation was changed."),
        }),
      )
      .describe("What a person should look at."),
    evidence: z
      .enum(["own-check", "new-tests", "none"])
      .describe("What was red before its change and is green after it."),
    madeBy: z
      .enum(["agent", "codemod", "person"])
      .nullable()
      .describe(
        "What made the change that has landed. Null if none has, or if it was only found on the branch.",
      ),
    acceptable: z.boolean().describe("Whether a retry with `accept` has a change to take."),
    verifyFailedBefore: z.boolean().nullable(),
    dependsOn: z.array(z.string()),
    shipping: z
      .enum(["waiting", "in-review", "shipped", "rejected"])
      .nullable()
      .describe("Null unless its commit is in a slice."),
  })
  .meta({ id: "Task" });

const slice = z
  .object({
    id: z.string(),
    state: z.enum(["waiting", "open", "revising", "blocked", "merged", "closed"]),
    group: z.string().describe("What its tasks have in common: owners, a folder or a task's id."),
    tasks: z.array(z.string()),
    branch: z.string().describe("It may still change, until the slice has been pushed."),
    url: z.string().nullable(),
    waitsFor: z.array(z.string()).describe("The slices without which it does not apply or pass."),
    reason: z.string().nullable().describe("Why it waits or is blocked, if not just for its turn."),
    rounds: z.int().describe("How many revisions reviews and CI have asked for."),
  })
  .meta({ id: "Slice", description: "Landed tasks on their way to the base as one pull request." });

const runFields = {
  id: z.string(),
  state: z.enum([
    "queued",
    "running",
    "waiting",
    "paused",
    "stopped",
    "blocked",
    "complete",
    "cancelled",
  ]),
  asked: z.enum(["pause", "cancel"]).nullable(),
  reason: z
    .string()
    .nullable()
    .describe("Why it waits or has stopped, such as `budget` or `red-base`."),
  waiting: z
    .object({
      reason: z.string(),
      agent: z.string().nullable(),
      message: z.string(),
      until: time.nullable(),
    })
    .nullable(),
  message: z.string().nullable(),
  cure: z.string().nullable(),
  project: z.string().nullable().describe("Null if its repository is not registered."),
  checkout: z.string(),
  plan: z.string(),
  mode: z.enum(["plan", "goal", "oneshot"]),
  branch: z.string(),
  base: z.string(),
  pullRequest: z.string().nullable(),
  shipProblem: z
    .object({ message: z.string(), cure: z.string() })
    .nullable()
    .describe("Why the last pass of shipping failed, if it did."),
  usage,
  ratchet: z
    .object({ initial: z.int(), failures: z.int(), unguarded: z.array(z.string()) })
    .nullable()
    .describe("How many failures there were, and are left."),
  createdAt: time,
  updatedAt: time,
};

export const runSchema = z
  .object({
    ...runFields,
    steering: z.array(z.string()).describe("What every later attempt is told, the oldest first."),
    iterations: z.int(),
    goal: z
      .object({
        metric: z
          .object({
            command: z.string(),
            maximize: z.boolean(),
            course: z.array(z.object({ task: z.string().nullable(), value: z.number() })),
          })
          .nullable(),
        ending: z.enum(["complete", "no-gain"]).nullable(),
        checked: z.array(z.string()).describe("The rungs that the tip passed at the end."),
      })
      .nullable(),
    estimate: z.object({ remainingMs: z.number(), costUsd: z.number().nullable() }).nullable(),
    sample: sample.nullable().describe("After a start with `sample`, until the next start."),
    slices: z.array(slice).describe("Empty unless it ships."),
    tasks: z.array(taskSchema),
  })
  .meta({ id: "Run" });

const runSummary = z
  .object({
    ...runFields,
    counts: z.partialRecord(taskState, z.int()).describe("Of its tasks, by state."),
    ticked: z.int().describe("How many of the committed tasks only have a done mark in the plan."),
    sliceCounts: z.partialRecord(slice.shape.state, z.int()).describe("Of its slices, by state."),
    blocked: z.array(taskSchema).describe("The first ten."),
  })
  .meta({ id: "RunSummary" });

export const runPageSchema = z.object({ runs: z.array(runSummary), next }).meta({ id: "RunPage" });

const attempt = z
  .object({
    attempt: z.int(),
    startedAt: time,
    agent: z.string(),
    worker: z.string().nullable(),
    ending: z.object({ kind: z.string(), reason: z.string().optional() }).nullable(),
    summary: z.string(),
    // `nullable()` on a named schema is documented as an `allOf` that no null can meet.
    usage: z.union([usage, z.null()]),
    rungs: z.array(
      z.object({
        name: z.string(),
        passed: z.boolean(),
        durationMs: z.number(),
        worker: z.string().optional(),
      }),
    ),
    failure: z.string().nullable(),
    commit: z.string().nullable().describe("In which its change landed, even if that was undone."),
    diagnostics: z.string().describe("The lines that say what broke."),
    note: z.string().nullable(),
    artifacts: z.array(z.string()).describe("Screenshots, traces and reports of its rungs."),
    ref: z.string().nullable(),
    files: z.array(z.string()).describe("That it changed."),
    logs: z
      .array(z.object({ name: z.string(), size: z.int() }))
      .describe("The parts of its log, in order."),
  })
  .meta({ id: "Attempt" });

export const taskReportSchema = z
  .object({
    ...taskSchema.shape,
    description: z.string(),
    acceptanceCriteria: z.array(z.string()),
    advice: z.array(z.string()),
    history: z.array(attempt),
  })
  .meta({ id: "TaskReport" });

const project = z
  .object({ name: z.string(), path: z.string(), createdAt: time })
  .meta({ id: "Project" });
export const projectPageSchema = z
  .object({ projects: z.array(project), next })
  .meta({ id: "ProjectPage" });

export const planFilesSchema = z.object({ plans: z.array(z.string()) });

export const planSchema = z
  .object({
    id: z.string(),
    project: z.string(),
    spec: z.string(),
    base: z.string().nullable().describe("Null is the project's own."),
    state: z.enum(["planning", "ready", "questions", "failed", "cancelled"]),
    tasks: z.array(
      z.object({
        id: z.string(),
        title: z.string(),
        description: z.string(),
        acceptanceCriteria: z.array(z.string()),
        dependsOn: z.array(z.string()),
        verify: z.array(z.string()),
      }),
    ),
    questions: z.array(z.string()),
    message: z.string().nullable(),
    createdAt: time,
  })
  .meta({ id: "Plan" });

export const mergedSchema = z
  .object({
    result: z.enum(["already-merged", "fast-forward", "merged"]),
    branch: z.string(),
    into: z.string(),
    commit: z.string(),
    checks: z.array(z.string()),
  })
  .meta({ id: "Merged" });

export const mergeStateSchema = z
  .object({
    into: z
      .string()
      .nullable()
      .describe("The checkout's branch or the base, if it holds all that has landed."),
    target: z
      .object({ branch: z.string(), isBase: z.boolean() })
      .nullable()
      .describe("Where a merge would go now. Null on a detached HEAD, or if the project is gone."),
    tip: z.string().nullable().describe("Of the run branch."),
    isDeleted: z.boolean().describe("The run branch is gone, and `tip` is where the run left it."),
  })
  .meta({ id: "MergeState" });

export const commitSchema = z
  .object({
    commit: z.string(),
    subject: z.string(),
    author: z.string(),
    at: time,
    kind: z
      .enum(["task", "undo", "sync", "bookkeeping", "by-hand"])
      .describe("`sync` merges the base, and `by-hand` is anything else that Pawl did not make."),
    task: z.string().nullable().describe("That it carries out, or takes back."),
    files: z.array(z.string()).describe("Empty for a merge."),
    merged: z.boolean().describe("The base has it already."),
    doubt: z.int().describe("Zero unless its task is doubtful, and the higher the graver."),
  })
  .meta({ id: "Commit" });

export const operationSchema = z
  .object({
    id: z.string(),
    kind: z.enum(["merge", "sync", "undo", "ship"]),
    task: z.string().nullable().describe("That is being undone."),
    state: z.enum(["running", "done", "failed"]),
    startedAt: time,
    becameTask: z.string().nullable().describe("In which an agent is to carry it on."),
    problem: z.object({ message: z.string(), cure: z.string() }).nullable(),
  })
  .meta({ id: "Operation" });

export const basesSchema = z
  .object({
    default: z.string().nullable().describe("Of a run that names none."),
    bases: z.array(z.string()),
  })
  .meta({ id: "Bases" });

export const logMatchesSchema = z
  .object({
    matches: z.array(
      z.object({
        line: z.int(),
        offset: z.int().describe("Of the line's start, in bytes."),
        text: z.string(),
      }),
    ),
    more: z.boolean(),
  })
  .meta({ id: "LogMatches" });

export const syncedSchema = z
  .object({
    result: z.enum(["up-to-date", "merged", "task", "failed"]),
    commit: z.string().optional(),
    adopted: z.int().optional().describe("The base's failures that the ratchet now allows."),
    task: z.string().optional().describe("That is to mend a conflict or a red merge."),
  })
  .meta({ id: "Synced" });

export const undoneSchema = z
  .object({
    result: z.enum(["reverted", "task"]),
    undone: z.string().describe("The task's id."),
    commit: z.string().optional(),
    task: z.string().optional().describe("That is to make a revert which conflicts or is red."),
    dependents: z
      .array(z.string())
      .describe("The landed tasks that depend on it. They stay on the branch."),
  })
  .meta({ id: "Undone" });

export const handedInSchema = z
  .object({
    result: z.enum(["landed", "red"]),
    task: z.string(),
    commit: z.string().optional(),
    flags: taskSchema.shape.flags.optional(),
    note: z.string().optional().describe("What failed."),
    folder: z.string().nullable().describe("The task's open folder, if that is still there."),
    warnings: z.array(z.string()),
  })
  .meta({ id: "HandedIn" });

export const failuresSchema = z
  .object({
    groups: z
      .array(
        z.object({
          id: z.string(),
          cause: z.string(),
          tasks: z.array(z.string()),
          example: z.string(),
        }),
      )
      .describe("The largest first."),
  })
  .meta({ id: "Failures" });

export const pullRequestSchema = z
  .object({
    result: z.enum(["created", "updated", "nothing-to-send"]),
    url: z.string().nullable(),
    branch: z.string(),
  })
  .meta({ id: "PullRequest" });

export const shippedSchema = z.object({ slices: z.array(slice) }).meta({ id: "Shipped" });

export const eventSchema = z
  .looseObject({
    id: z.int(),
    at: time,
    runId: z.string(),
    type: z.string(),
    taskId: z.string().optional(),
    state: taskState.optional(),
    attempt: z.int().optional(),
    slice: z
      .object({ id: z.string(), state: slice.shape.state, url: z.string().nullable() })
      .optional()
      .describe("Of `slice.changed`."),
  })
  .meta({
    id: "RunEvent",
    description: "As `pawl run --json` prints it. Each type has more fields.",
  });
