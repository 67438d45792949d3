import type { LiveProgress } from "@pawl/engine";
import type { Clock, Watch } from "@pawl/engine/ports";
import type { Repository } from "@pawl/git";
import { LocalRunner } from "@pawl/runner";
import type { Config } from "../config/index.ts";
import type { Parts } from "../parts.ts";
import { agentsOf, verifierOf } from "./custom.ts";
import { runnerEnv } from "./settings.ts";

/** Close it when done. */
export function localRunner(parts: Parts, repository: Repository, config: Config): LocalRunner {
  const env = runnerEnv(config, parts.env);
  return new LocalRunner({
    ...parts,
    env,
    repository,
    agents: agentsOf(parts),
    verifier: verifierOf(parts),
  });
}

/** For a climb that belongs to no task, and perhaps to no run. */
export function watchOf(
  clock: Clock,
  runId: string,
  signal = new AbortController().signal,
  onProgress?: (progress: LiveProgress) => void,
): Watch {
  return {
    signal,
    onProgress: (progress) =>
      onProgress?.({ ...progress, at: new Date(clock()).toISOString(), runId, taskId: null }),
  };
}
