import {
  listRuns,
  openProject,
  prepareRun,
  type Hook,
  type KeptOptions,
  type PreparedRun,
  type RunQuery,
  type RunRow,
  type RunSettings,
} from "@pawl/engine";
import { trackerQueryOf } from "@pawl/engine/ports";
import { PawlError } from "@pawl/errors";
import { assertGitVersion } from "@pawl/git";
import { verifier } from "@pawl/verify";
import { layer, loadConfig, parseConfig, parseFlags, type Config } from "../config/index.ts";
import { assertCommittedConfig, vetted } from "../delegated/vet.ts";
import { outOfFolder } from "../out-of-folder.ts";
import type { Parts } from "../parts.ts";
import { selectRun, type RunSelector } from "../select.ts";
import { withTrackerDefaults } from "../trackers/defaults.ts";
import { agentsOf, defaultRungs, unusedRungWarnings } from "../wiring/custom.ts";
import { settingsFrom } from "../wiring/settings.ts";
import { measuredAgents } from "./agents-in-use.ts";
import { configFor, sourceOf, type SourceRequest } from "./run-source.ts";

export interface RunRequest extends RunSelector, SourceRequest {
  /** Only what was asked for this time. It beats the files, and is kept for later invocations. */
  flags: Config;
  resetFlags?: boolean;
  noVerify?: boolean;
  /** Which reading of a Markdown plan to take. The run keeps it. */
  readAs?: string;
  /** Work only on these tasks, or on a sample of that size. Neither is kept. */
  only?: string[];
  sample?: number;
  /** The program's custom rungs are not added to a run that has none. */
  withoutNewRungs?: boolean;
  /** A run from a tracker keeps the issues that it knows. */
  withoutTracker?: boolean;
  /** It comes from a program that may give no command, such as a coding agent over MCP. */
  delegated?: Pick<Serving, "id" | "planBytes">;
  signal?: AbortSignal;
  /** A webhook or `notify` has failed, and is tried again later. */
  onUndelivered?: (problem: string) => void;
}

/** What is different for a run that the server carries out. */
export interface Serving extends Pick<
  RunQuery,
  "id" | "planBytes" | "defaultBase" | "isFetched" | "scope"
> {
  callbackUrl?: string;
}

/** The engine's settings, and the configuration that they were made from. */
interface Configured extends RunSettings {
  config: Config;
  kept: Omit<KeptOptions, "handover">;
  /** The flags of earlier invocations that still count. */
  earlierFlags: Config;
  warnings: string[];
}

export type Prepared = PreparedRun<Configured>;

/** Works out which run a request means and how it would go. Nothing is stored. */
export async function prepare(
  parts: Parts,
  request: RunRequest,
  served?: Serving,
): Promise<Prepared> {
  const { store, env } = parts;
  const serving = request.delegated ? { ...request.delegated, ...served } : served;
  const typed = parseFlags(request.flags);
  const { cwd, runId } = await outOfFolder(store, request);
  const named = runId === undefined ? undefined : await selectRun(parts, { cwd, runId });
  const repository = await openProject(parts, named?.checkout ?? cwd);
  await assertGitVersion(repository.git);
  if (request.delegated) await assertCommittedConfig(repository);
  const files = await loadConfig(repository.root, env);
  const keptBy = (run: RunRow): Config =>
    request.resetFlags ? {} : parseConfig(run.flags, `run ${run.id}`);

  const { plan: planFile, mode } =
    named ?? (await sourceOf(store, repository, { ...request, cwd }));
  if (!serving) assertPlanned(listRuns(store, repository.commonDir), planFile);
  if (trackerQueryOf(planFile) && typed.sandbox === false && files.sandbox !== false) {
    throw new PawlError(
      "usage",
      "Anyone may have written an issue, so a flag cannot take a run from a tracker out of the sandbox.",
      'If you trust all that it reads, now and later, set "sandbox": false in pawl.config.json.',
    );
  }
  const asked = request.withoutTracker ? null : trackerQueryOf(planFile);
  const query: RunQuery = {
    planFile,
    tracker: asked
      ? {
          read: async (signal = request.signal) =>
            (await import("../trackers/open.ts")).readIssues(
              { repository, config: files, env },
              asked,
              signal,
            ),
          isWatched: served !== undefined && [files.watch].flat().includes(planFile),
        }
      : undefined,
    mode,
    run: named,
    readAs: request.readAs,
    only: request.only,
    sample: request.sample,
    ...serving,
    accepts: (run) => (layer(files, keptBy(run), typed).branch ?? run.branch) === run.branch,
    branch: typed.branch ?? files.branch,
    base: typed.base ?? (named && keptBy(named).base) ?? files.base,
    push: typed.push ?? files.push ?? false,
  };
  const prepared = await prepareRun({ ...parts, verifier }, repository, query, async (row) => {
    const kept = keptBy(row);
    const rungs = request.withoutNewRungs ? {} : defaultRungs(parts, layer(files, kept, typed));
    const { maxIterations: _cap, maxDuration: _duration, ...flags } = layer(kept, typed, rungs);
    // Chosen tasks are their own cap.
    const uncapped =
      request.sample !== undefined || request.only?.length ? { maxIterations: 0 } : {};
    const layered = layer(serving ? { maxIterations: 0 } : {}, files, kept, uncapped, typed, rungs);
    const config = withTrackerDefaults(planFile, configFor(mode, layered, typed), files);
    const settings = await settingsFrom(config, !request.noVerify, env);
    const callbackUrl = serving?.callbackUrl ?? row.callbackUrl;
    const earlier = Object.entries(kept).filter(
      ([key]) => key in flags && typed[key as keyof Config] === undefined,
    );
    return {
      ...settings,
      agentsFor: measuredAgents(settings, agentsOf(parts)),
      config,
      kept: { flags, callbackUrl, hooks: hooksOf(config, callbackUrl, repository.root) },
      earlierFlags: Object.fromEntries(earlier),
      warnings: unusedRungWarnings(parts, kept, typed),
    };
  });
  return request.delegated ? vetted(store, prepared) : prepared;
}

function assertPlanned(runs: readonly RunRow[], planFile: string): void {
  const run = runs.find(({ plan, handover }) => plan === planFile && handover?.spec !== undefined);
  if (!run) return;
  throw new PawlError(
    "usage",
    `Run ${run.id} has no tasks yet, and only the server plans its spec.`,
    `While \`pawl serve\` is running, \`pawl resume --run ${run.id}\` hands it back.`,
  );
}

function hooksOf(
  { webhooks = [], notify }: Config,
  callbackUrl: string | null,
  cwd: string,
): Hook[] {
  const posted = [...new Set([...webhooks, ...(callbackUrl === null ? [] : [callbackUrl])])].map(
    (hook): Hook => ({ format: "json", ...(typeof hook === "string" ? { url: hook } : hook) }),
  );
  return notify === undefined ? posted : [...posted, { command: notify, cwd }];
}
