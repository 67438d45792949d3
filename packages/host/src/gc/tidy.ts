import { existsSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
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
import { removeDrafts } from "@pawl/git";
import { parseDuration } from "@pawl/plan";
import { layer, loadConfig, parseConfig } from "../config/index.ts";
import type { Parts } from "../parts.ts";
import { draftsInUseMs, poolOf, repositoryAt } from "./gc.ts";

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
  const errors: unknown[] = [];
  for (const commonDir of new Set(old.map(({ repository }) => repository))) {
    if (signal?.aborted || !isWhereLastSeen(home, commonDir)) continue;
    await tidyProject(parts, commonDir).catch((error: unknown) => errors.push(error));
  }
  if (errors.length > 0) throw new AggregateError(errors, "Some projects could not be tidied.");
}

async function tidyProject(parts: Parts, commonDir: string): Promise<void> {
  const { home, store, clock, env } = parts;
  const repository = repositoryAt(commonDir, env);
  const isIdle = (row: RunRow): boolean => row.state !== "queued" && !hasLiveOwner(row, clock());
  let isInUse = false;
  for (const row of listRuns(store, commonDir)) {
    const retentionMs = await retentionOf(row, env);
    isInUse ||= !isIdle(row) || row.updatedAt > clock() - (retentionMs ?? usualRetentionMs);
    if (!isIdle(row) || !existsSync(home.logs(row.id)) || !isAsSeen(store, row)) continue;
    const expired = expiredTasks(listTasks(store, row.id), retentionMs, clock());
    await removeAttempts({ home, git: repository.git }, row.id, expired);
  }
  if (isInUse) return;
  // A change that a killed run left in a worktree is first saved under its ref.
  await poolOf(parts, repository).collect(async () => {}, false);
  await removeDrafts(home.drafts(commonDir), clock() - draftsInUseMs);
}

/** As the run would have it. If its checkout was a linked one and is gone, the main one counts. */
async function retentionOf(row: RunRow, env: Parts["env"]): Promise<number | undefined> {
  const root = existsSync(row.checkout) ? row.checkout : path.dirname(row.repository);
  const { retention } = layer(await loadConfig(root, env), parseConfig(row.flags, `run ${row.id}`));
  return parseDuration(retention ?? "") ?? undefined;
}
