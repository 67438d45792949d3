import { randomBytes } from "node:crypto";
import { rm } from "node:fs/promises";
import { agentFor } from "@pawl/agents";
import {
  firstCommit,
  resolveCommit,
  type Asked,
  type LiveProgress,
  type Planner,
  type Proposal,
  type Repository,
  type RunSettings,
} from "@pawl/engine";
import { layer, loadConfigFiles, parseFlags, type Config } from "./config/index.ts";
import type { Parts } from "./parts.ts";
import { localRunner } from "./runner.ts";
import { settingsFrom } from "./settings.ts";
import { watchOf } from "./watch.ts";

export interface PlanListener {
  onProgress?: (progress: LiveProgress) => void;
  /** An answer was refused, and a fresh agent is about to try again. */
  onRejected?: (problem: string) => void;
}

export interface PlannerOptions extends PlanListener {
  flags?: Config;
  signal?: AbortSignal;
}

/** Lends an agent that reads a copy of the checkout's last commit. Its logs stay only if it fails. */
export async function withPlanner(
  parts: Parts,
  repository: Repository,
  { flags = {}, signal, onProgress, onRejected }: PlannerOptions,
  use: (planner: Planner, settings: RunSettings, commit: string) => Promise<Asked<Proposal>>,
): Promise<Asked<Proposal> & { logs: string | null }> {
  const { home, clock, env } = parts;
  const { git, root } = repository;
  const { user, project } = await loadConfigFiles({ root, env });
  const config = layer(user, project, parseFlags(flags));
  const settings = await settingsFrom(config, true, env);
  const agent = settings.agentFor();
  await agentFor(agent).assertInstalled(env);

  const commit = (await resolveCommit(git, "HEAD")) ?? (await firstCommit(git));
  const id = `plan-${randomBytes(4).toString("hex")}`;
  const runner = localRunner(parts, repository, config);
  const planner: Planner = {
    consult: (prompt, tryNumber) =>
      runner.consult(
        {
          id: `${id}/${tryNumber}`,
          role: "plan",
          commit,
          prompt,
          agent,
          timeBoxMs: settings.timeBoxMs,
          idleTimeoutMs: settings.idleTimeoutMs,
          workspace: { setup: [], keep: settings.keep, copy: [], port: null },
          variables: { PAWL_RUN_ID: id, PAWL_TASK_ID: "", PAWL_ATTEMPT: String(tryNumber) },
        },
        watchOf(clock, id, signal, onProgress),
      ),
    onRejected: (problem) => onRejected?.(problem),
  };
  let logs: string | null = null;
  try {
    const asked = await use(planner, settings, commit);
    if (asked.kind === "failed") logs = home.logs(id);
    return { ...asked, logs };
  } finally {
    runner.close();
    if (logs === null) await rm(home.logs(id), { recursive: true, force: true });
  }
}
