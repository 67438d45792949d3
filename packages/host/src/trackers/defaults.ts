import { trackerQueryOf } from "@pawl/engine/ports";
import type { Config } from "../config/index.ts";

/** Anyone may have written an issue, and one that is stuck says nothing about the next. */
export function withTrackerDefaults(plan: string, config: Config): Config {
  if (trackerQueryOf(plan) === null) return config;
  return { ...config, sandbox: config.sandbox ?? true, keepGoing: config.keepGoing ?? true };
}
