import { plainName, refName, runOptionsSchema, shipSchema, webhookUrl } from "@pawl/host/service";
import { z } from "zod";

export const bodyLimit = 4 * 1024 * 1024;
const mostTasks = 10_000;

const line = z
  .string()
  .min(1)
  .max(1000)
  .refine((text) => !text.includes("\0"), "free of NUL characters");
const texts = z.array(z.string());
const spec = z.string().regex(/\S/, "some text").describe("What to build, in prose.");
const project = line.describe("The name that it was registered under.");
const advice = z.string().max(4000).regex(/\S/, "some text");
const options = runOptionsSchema.meta({ id: "RunOptions" });

const inlineTask = z
  .strictObject({
    id: line,
    title: z.string(),
    description: z.string(),
    acceptanceCriteria: texts,
    dependsOn: texts,
    priority: z.number(),
    files: texts,
    agent: plainName,
    model: plainName,
    timeBox: line,
    attempts: z.int().min(1),
    passes: z.boolean(),
    verify: z.union([z.string(), texts]).describe("Only if the project sets `allowInlineChecks`."),
    codemod: z.string().describe("Only if the project sets `allowInlineChecks`."),
    guard: z
      .enum(["reject", "warn", "off"])
      .describe("Only if the project sets `allowInlineChecks`."),
  })
  .partial()
  .meta({ id: "InlineTask", description: "It needs a title or a description." });

const taskEdit = z
  .strictObject({
    id: line,
    title: z.string().regex(/\S/, "some text").optional(),
    description: z.string().optional(),
    acceptanceCriteria: texts.optional(),
    dependsOn: texts.optional(),
  })
  .meta({ id: "TaskEdit", description: "What is left out stays as it was proposed." });

export const newRunSchema = z
  .strictObject({
    project,
    plan: line
      .optional()
      .describe(
        "A task file in the repository, or a tracker such as issues:LABEL. With no source of tasks at all, one is looked for.",
      ),
    tasks: z.array(inlineTask).min(1).max(mostTasks).optional(),
    spec: spec.optional(),
    planId: line.optional().describe("Of a plan from POST /v1/plans that is ready."),
    edits: z
      .array(taskEdit)
      .min(1)
      .max(mostTasks)
      .optional()
      .describe("With `planId`: the tasks to run, in order. Each keeps its proposed checks."),
    goal: spec
      .optional()
      .describe("What to approach step by step, in prose. The metric is the project's."),
    options: options.optional(),
    callbackUrl: webhookUrl
      .optional()
      .describe("Gets a signed webhook whenever the run comes to rest."),
  })
  .refine(
    ({ plan, tasks, spec: prose, planId, goal }) =>
      [plan, tasks, prose, planId, goal].filter((given) => given !== undefined).length <= 1,
    'given only one of "plan", "tasks", "spec", "planId" and "goal"',
  )
  .refine(
    ({ planId, edits }) => edits === undefined || planId !== undefined,
    'given "edits" only with "planId"',
  )
  .meta({ id: "NewRun" });

export const newPlanSchema = z
  .strictObject({
    project,
    spec,
    base: refName.optional().describe("What the planner reads. Default: the project's base."),
  })
  .meta({ id: "NewPlan" });

export const emptySchema = z.strictObject({});
export const textSchema = z.strictObject({ text: advice });
export const resumeSchema = z.strictObject({ options: options.optional() });
export const retrySchema = z.strictObject({
  text: advice.optional().describe("A hint for the next attempts."),
  accept: z
    .boolean()
    .optional()
    .describe("Take the change that was rejected by the guard, or for what it holds or lacks."),
  from: z
    .int()
    .min(1)
    .optional()
    .describe(
      "The attempt whose files the next one starts from or, with `accept`, whose change to take.",
    ),
});
export const retryManySchema = z
  .strictObject({
    group: line.optional().describe("The id of a group of failures."),
    all: z.literal(true).optional().describe("Every blocked task."),
    text: advice.optional().describe("A hint for the next attempts."),
  })
  .refine(
    ({ group, all }) => (group === undefined) !== (all === undefined),
    'given either "group" or "all"',
  );
export const newTaskSchema = z.strictObject({
  text: z
    .string()
    .max(20_000)
    .regex(/\S/, "some text")
    .describe("What is to be done. Its first line is the title."),
});
export const undoSchema = z.strictObject({
  text: advice.optional().describe("Why. The task's next attempts are told."),
  skip: z.boolean().optional().describe("Skip the task, and do not try it again."),
});
export const mergeSchema = z.strictObject({
  into: line.optional().describe("Refuse unless the checkout is on this branch."),
  tip: line.optional().describe("Refuse unless the run branch is at this commit, given in full."),
});
export const newOperationSchema = z
  .discriminatedUnion("kind", [
    mergeSchema.extend({ kind: z.literal("merge") }),
    z.strictObject({ kind: z.literal("sync") }),
    undoSchema.extend({ kind: z.literal("undo"), task: z.string() }),
    z.strictObject({ kind: z.literal("ship"), retry: z.boolean().optional() }),
  ])
  .meta({ id: "NewOperation" });
export const doneSchema = z.strictObject({
  from: z
    .int()
    .min(1)
    .optional()
    .describe("The attempt whose change to land. Default: check the tip for the task."),
  accept: z.boolean().optional().describe("The guard flags what it would reject."),
});
export const skipSchema = z.strictObject({ text: z.string().optional().describe("Not used.") });
export const pullRequestOptionsSchema = z.strictObject({ draft: z.boolean().optional() });
export const shipOptionsSchema = shipSchema
  .pick({ by: true, maxFiles: true, maxOpen: true })
  .extend({
    dryRun: z.boolean().optional().describe("Only show the slices."),
    retry: z.boolean().optional().describe("Try the slices again that were found red."),
  })
  .meta({ id: "ShipOptions" });

export const idempotencySchema = z.object({
  "idempotency-key": z.string().min(1).max(255).optional(),
});
export const pageSchema = z.strictObject({
  limit: z.coerce.number().int().min(1).max(500).default(50),
  cursor: line.optional().describe("The `next` of the page before."),
});

export const runParams = z.object({ id: z.string() });
export const taskParams = runParams.extend({ task: z.string() });
export const attemptParams = taskParams.extend({ n: z.coerce.number().int().min(1) });
