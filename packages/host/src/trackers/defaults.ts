import { trackerQueryOf } from "@pawl/engine/ports";
import type { Config } from "../config/index.ts";

/**
 * Anyone may have written an issue, and one that is stuck says nothing about the next. Only the
 * `files` switch the sandbox off, since a run keeps its flags for issues that nobody has seen yet.
 */
export function withTrackerDefaults(plan: string, config: Config, files: Config): Config {
  if (trackerQueryOf(plan) === null) return config;
  const sandbox = config.sandbox === true || files.sandbox !== false;
  return { ...config, sandbox, keepGoing: config.keepGoing ?? true };
}
