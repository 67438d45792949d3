import { rm } from "node:fs/promises";
import path from "node:path";
import { openProject, tryCanary, type CanaryReport, type LiveProgress } from "@pawl/engine";
import { asPawlError, PawlError } from "@pawl/errors";
import { resolveCommit, uncommittedPaths } from "@pawl/git";
import { verifier } from "@pawl/verify";
import { loadConfig } from "./config/index.ts";
import type { Parts } from "./parts.ts";
import { noLadder, type VerifyRequest } from "./verify.ts";
import { localRunner, watchOf } from "./wiring/runner.ts";
import { settingsFrom } from "./wiring/settings.ts";

export interface CanaryTried extends CanaryReport {
  /** What the checkout has besides the commit, and so was not tried. */
  uncommitted: string[];
  /** A folder. */
  logs: string;
}

/** Breaks the sources of the checkout's commit in a worktree, and says which rungs notice. */
export async function verifyCanary(
  parts: Parts,
  request: Pick<VerifyRequest, "cwd" | "signal">,
  onProgress?: (progress: LiveProgress) => void,
): Promise<CanaryTried | "interrupted"> {
  const { home, store, clock, env } = parts;
  const repository = await openProject(parts, request.cwd);
  const commit = await resolveCommit(repository.git, "HEAD");
  if (commit === null) {
    throw new PawlError(
      "usage",
      "The canary is tried on the checkout's last commit, and there is none yet.",
      "Commit the project first.",
    );
  }
  const config = await loadConfig(repository.root, env);
  const settings = await settingsFrom(config, true, env);
  const id = `canary-${path.basename(home.checkoutLogs(repository.root))}`;
  await rm(home.logs(id), { recursive: true, force: true });

  const watch = watchOf(clock, "", request.signal, onProgress);
  const runner = localRunner(parts, repository, config);
  try {
    const given = { repository, store, settings, verifier, runner, watch };
    const report = await tryCanary(given, commit, id);
    if (report === "interrupted") return report;
    if (report.rungs.length === 0) throw noLadder();
    return { ...report, uncommitted: await uncommittedPaths(repository.git), logs: home.logs(id) };
  } catch (error) {
    throw asPawlError(error);
  } finally {
    runner.close();
  }
}
