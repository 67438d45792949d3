import { existsSync, statSync, writeFileSync } from "node:fs";
import {
  expiredTasks,
  hasLiveOwner,
  isAsSeen,
  isWhereLastSeen,
  listRuns,
  listTasks,
  removeAttempts,
  usualRetentionMs,
  type RunRow,
} from "@pawl/engine";
import { asPawlError } from "@pawl/errors";
import { removeDrafts } from "@pawl/git";
import { parseDuration } from "@pawl/plan";
import { Pool } from "@pawl/runner";
import { loadConfig } from "../config/index.ts";
import type { Parts } from "../parts.ts";
import { nullIfKnown } from "../select.ts";
import { draftsInUseMs, repositoryAt } from "./gc.ts";

const dayMs = 24 * 3_600_000;

/**
 * Applies the retention to the runs that are at rest, at most once a day. A live run does that
 * itself. Only what has landed goes, and worktrees, which are made again when they are needed.
 */
export async function tidy(parts: Parts, signal?: AbortSignal): Promise<void> {
  const { home, store, clock } = parts;
  const yesterday = clock() - dayMs;
  if ((statSync(home.tidied, { throwIfNoEntry: false })?.mtimeMs ?? 0) > yesterday) return;
  const old = listRuns(store).filter(({ updatedAt }) => updatedAt < yesterday);
  if (old.length === 0) return;
  writeFileSync(home.tidied, "");
  for (const commonDir of new Set(old.map(({ repository }) => repository))) {
    if (signal?.aborted || !isWhereLastSeen(home, commonDir)) continue;
    // One project's trouble, such as a broken configuration, is reported when it is next run.
    await tidyProject(parts, commonDir).catch((error: unknown) => nullIfKnown(asPawlError(error)));
  }
}

async function tidyProject(parts: Parts, commonDir: string): Promise<void> {
  const { home, store, clock, env } = parts;
  const repository = repositoryAt(commonDir, env);
  const isIdle = (row: RunRow): boolean => row.state !== "queued" && !hasLiveOwner(row, clock());
  let isInUse = false;
  for (const row of listRuns(store, commonDir)) {
    const { retention } = await loadConfig(row.checkout, env);
    const retentionMs = parseDuration(retention ?? "") ?? undefined;
    isInUse ||= !isIdle(row) || row.updatedAt > clock() - (retentionMs ?? usualRetentionMs);
    if (!isIdle(row) || !existsSync(home.logs(row.id)) || !isAsSeen(store, row)) continue;
    const expired = expiredTasks(listTasks(store, row.id), retentionMs, clock());
    await removeAttempts({ home, git: repository.git }, row.id, expired);
  }
  if (isInUse) return;
  // A change that a killed run left in a worktree is first saved under its ref.
  await new Pool(parts, repository).collect(async () => {}, false);
  await removeDrafts(home.drafts(commonDir), clock() - draftsInUseMs);
}
