import { z } from "zod";

export const problemSchema = z
  .object({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    detail: z.string(),
    cure: z.string(),
    fields: z
      .record(z.string(), z.string())
      .optional()
      .describe("What is wrong with each field, by its path, such as `options.parallel`."),
  })
  .meta({
    id: "Problem",
    description: "RFC 9457. `detail` is the cause, and `cure` what to do about it.",
  });

export type ProblemDocument = z.infer<typeof problemSchema>;
