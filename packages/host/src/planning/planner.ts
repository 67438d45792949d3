import { randomBytes } from "node:crypto";
import { rm } from "node:fs/promises";
import { agentFor, defaultProvider } from "@pawl/agents";
import {
  openPlanner,
  totalUsage,
  type Asked,
  type LiveProgress,
  type Planner,
  type Proposal,
  type RunSettings,
  type Wait,
} from "@pawl/engine";
import type { Spend } from "@pawl/engine/ports";
import { firstCommit, resolveCommit, type Repository } from "@pawl/git";
import { assertSandboxStarts } from "@pawl/runner";
import { layer, loadConfig, parseFlags, specOf, type Config } from "../config/index.ts";
import type { Parts } from "../parts.ts";
import { localRunner, watchOf } from "../wiring/runner.ts";
import { settingsFrom } from "../wiring/settings.ts";

export interface PlanListener {
  onProgress?: (progress: LiveProgress) => void;
  /** An answer was refused, and a fresh agent is about to try again. */
  onRejected?: (problem: string) => void;
  onWait?: (wait: Wait) => void;
}

export interface PlannerOptions extends PlanListener {
  flags?: Config;
  /** What the agent reads. Default: the checkout's last commit. */
  commit?: string;
  /** The run that pays for it. */
  runId?: string;
  signal?: AbortSignal;
}

export type Planning = Asked<Proposal> & { usage: Spend; logs: string | null };

/** Calls `use` with an agent that reads a copy of the checkout's last commit. Its logs are kept only if it fails. */
export async function withPlanner(
  parts: Parts,
  repository: Repository,
  options: PlannerOptions,
  use: (planner: Planner, settings: RunSettings, commit: string) => Promise<Asked<Proposal>>,
): Promise<Planning> {
  const { home, store, clock, env } = parts;
  const { flags = {}, runId, signal, onProgress } = options;
  const { git, root } = repository;
  const files = await loadConfig(root, env);
  // Flags are for this planning, and so beat the file's choice for the role.
  const run = layer({ agent: files.agent ?? (await defaultProvider(env)) }, files);
  const role = specOf(files.roles?.plan);
  const config = layer(files.roles?.plan ? run : files, role, { roles: {} }, parseFlags(flags));
  const settings = await settingsFrom(config, true, env);
  for (const choice of settings.agentsFor("plan")) await agentFor(choice).assertInstalled(env);
  if (settings.sandbox) await assertSandboxStarts(env);

  const commit = options.commit ?? (await resolveCommit(git, "HEAD")) ?? (await firstCommit(git));
  const id = `plan-${randomBytes(4).toString("hex")}`;
  const runner = localRunner(parts, repository, config);
  const watch = watchOf(clock, id, signal, onProgress);

  let logs: string | null = null;
  try {
    const plannerParts = { ...parts, ...options, repository, settings, runner, watch };
    const asked = await use(openPlanner(plannerParts, commit, id, runId), settings, commit);
    if (asked.kind === "failed") logs = home.logs(id);
    return { ...asked, logs, usage: totalUsage(store, id) };
  } finally {
    runner.close();
    if (logs === null) await rm(home.logs(id), { recursive: true, force: true });
  }
}
