import { unknownUsage, type Usage } from "@pawl/engine";
import { z } from "zod";
import { count } from "../fields.ts";

const tokens = z.object({ inputTokens: count, cacheReadTokens: count, outputTokens: count });
const usageFile = z.object({ modelMetrics: z.record(z.string(), z.object({ usage: tokens })) });

/** From the file of `--usage-output-file`: the events have no counts. */
export function usageIn(report: unknown): Usage {
  const models = Object.values(usageFile.safeParse(report).data?.modelMetrics ?? {});
  const sum = (key: keyof z.infer<typeof tokens>): number =>
    models.reduce((total, { usage }) => total + usage[key], 0);
  if (sum("inputTokens") + sum("outputTokens") === 0) return unknownUsage;
  return {
    inputTokens: Math.max(0, sum("inputTokens") - sum("cacheReadTokens")),
    cachedTokens: sum("cacheReadTokens"),
    outputTokens: sum("outputTokens"),
    costUsd: null,
  };
}
