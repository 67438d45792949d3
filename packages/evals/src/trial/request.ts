import { usualGuidance } from "@pawl/engine";
import type { Config, RunRequest } from "@pawl/host";
import type { EvalContext } from "../context.ts";
import { BASE } from "./repository.ts";
import type { Variant } from "./strategy.ts";

export const DEFAULT_BATCH = 3;

/** What the planner and every run are told alike. */
export function sharedFlags({ suite, config, request }: EvalContext, model: string | null): Config {
  const { guidance = usualGuidance } = config;
  return {
    ...suite.config,
    ...request.flags,
    ...(model !== null && { model }),
    guidance: [...new Set([literalGlob(suite.requirements.name), ...guidance])],
  };
}

/** The strategies differ in `batch` and `oneshot`, and in nothing else. */
export function runRequestOf(
  context: EvalContext,
  { strategy, model }: Variant,
  maxCost: number | undefined,
): Omit<RunRequest, "cwd"> {
  const { batch = DEFAULT_BATCH, noVerify, signal } = context.request;
  return {
    oneshot: strategy === "oneshot",
    noVerify,
    signal,
    // The run would otherwise keep the cap of an earlier invocation.
    resetFlags: true,
    flags: {
      ...sharedFlags(context, model),
      batch: strategy === "batch" ? batch : 1,
      maxCost,
      maxIterations: 0,
      // A project that is yet to be written fails its ladder.
      allowRed: true,
      base: BASE,
      push: false,
      pr: false,
      ship: false,
      webhooks: [],
    },
  };
}

function literalGlob(name: string): string {
  return name.replaceAll(/[()[\]{}*?|!]/g, "\\$&");
}
