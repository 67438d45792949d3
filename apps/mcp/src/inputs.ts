import { plainName, runOptionsSchema } from "@pawl/host/delegated";
import { z } from "zod";
import { closedObject } from "./schema.ts";

export const line: z.ZodString = z
  .string()
  .min(1)
  .max(1000)
  .regex(/^[^\0\r\n]*$/, "Give one line of text.");
export const advice: z.ZodString = z.string().max(4000).regex(/\S/, "Give some text.");
export const run: z.ZodOptional<z.ZodString> = line
  .optional()
  .describe("A run's id. Default: the project's latest.");
export const task: z.ZodString = line.describe("A task's id.");
export const page: z.ZodOptional<z.ZodInt> = z.int().min(1).optional().describe("Default: 1.");

const texts = z.array(z.string());

export const inlineTasks: z.ZodType<object[]> = z
  .array(
    closedObject({
      id: line.optional(),
      title: z.string().regex(/\S/, "Give a title."),
      description: z.string().optional().describe("All that an agent without this chat needs."),
      acceptanceCriteria: texts.optional(),
      dependsOn: texts.optional().describe("The ids of tasks that must land first."),
      priority: z.number().optional().describe("Lower first."),
      files: texts.optional(),
      model: plainName.optional(),
    }),
  )
  .min(1)
  .max(5000);

/** A part of what the HTTP API takes: nothing that publishes work, or lets it land on red checks. */
export const options: z.ZodType<z.output<typeof runOptionsSchema>> = closedObject(
  runOptionsSchema.pick({
    agent: true,
    model: true,
    base: true,
    parallel: true,
    keepGoing: true,
    attempts: true,
    timeBox: true,
    maxIterations: true,
    maxCost: true,
    maxDuration: true,
    sample: true,
    only: true,
    readAs: true,
    sandbox: true,
  }).shape,
);
