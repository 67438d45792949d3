import {
  listTasks,
  mergeRun,
  type Expected,
  type FinishParts,
  type LiveProgress,
  type Merged,
  type RunRow,
} from "@pawl/engine";
import { asPawlError } from "@pawl/errors";
import type { Repository } from "@pawl/git";
import { verifier } from "@pawl/verify";
import { layer, loadConfig, parseConfig, type Config } from "../config/index.ts";
import type { Parts } from "../parts.ts";
import { checkoutOf, selectRun, type RunSelector } from "../select.ts";
import { withTrackerDefaults } from "../trackers/defaults.ts";
import { localRunner, watchOf } from "../wiring/runner.ts";
import { settingsFrom } from "../wiring/settings.ts";

/** To merge a run, or to send it for review. */
export interface FinishRequest extends RunSelector {
  noVerify?: boolean;
  signal?: AbortSignal;
  /** Hears why the tip is checked first. */
  onNotice?: (line: string) => void;
}

interface Found extends FinishRequest {
  row: RunRow;
  repository: Repository;
  onProgress?: (progress: LiveProgress) => void;
}

/** The files' configuration as it is now, under the flags that the run has kept. */
export async function configOf(
  { env }: Parts,
  row: RunRow,
  { root }: Pick<Repository, "root">,
): Promise<Config> {
  const files = await loadConfig(root, env);
  return withTrackerDefaults(
    row.plan,
    layer(files, parseConfig(row.flags, `run ${row.id}`)),
    files,
  );
}

/** Wires what it takes to climb the run's own ladder on this machine, for as long as the action lasts. */
export async function withChecker<Result>(
  parts: Parts,
  { row, repository, noVerify, signal, onNotice = () => {}, onProgress }: Found,
  action: (finishing: FinishParts) => Promise<Result>,
): Promise<Result> {
  const { store, clock, env } = parts;
  const config = await configOf(parts, row, repository);
  const runner = localRunner(parts, repository, config);
  try {
    return await action({
      ...parts,
      repository,
      row,
      tasks: listTasks(store, row.id),
      settings: await settingsFrom(config, !noVerify, env),
      verifier,
      runner,
      watch: watchOf(clock, row.id, signal, onProgress),
      onNotice,
    });
  } catch (error) {
    throw asPawlError(error);
  } finally {
    runner.close();
  }
}

export type MergeRequest = FinishRequest & Expected;

/** Merges into the checkout that `cwd` is in, with the ladder that the run itself has. */
export async function merge(
  parts: Parts,
  request: MergeRequest,
  onProgress?: (progress: LiveProgress) => void,
): Promise<Merged> {
  const row = await selectRun(parts, request);
  // `--run` may name a run of another project.
  const repository = await checkoutOf(parts, row, [request.cwd, row.checkout]);
  return withChecker(parts, { ...request, row, repository, onProgress }, (finishing) =>
    mergeRun(finishing, request),
  );
}
