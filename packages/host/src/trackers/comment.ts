import { findRun, readStatus, remarksOn, withLock } from "@pawl/engine";
import { trackerQueryOf } from "@pawl/engine/ports";
import { PawlError } from "@pawl/errors";
import { loadConfig } from "../config/index.ts";
import type { Parts } from "../parts.ts";
import { checkoutOf } from "../select.ts";
import { trackerAt, untilAborted } from "./open.ts";
import { standingOf } from "./standing.ts";

/**
 * Makes an issue's comment say how it stands now, so the order of deliveries does not matter.
 * Gives what went wrong, or null.
 */
export async function updateComment(
  parts: Parts,
  runId: string,
  issueId: string,
  signal: AbortSignal,
): Promise<string | null> {
  const { store, clock, env } = parts;
  const update = async (): Promise<void> => {
    const row = findRun(store, runId);
    const query = row && trackerQueryOf(row.plan);
    if (!query) return;
    const repository = await checkoutOf(parts, row, [row.checkout]);
    const config = await loadConfig(repository.root, env);
    const tracker = await trackerAt({ repository, config, env }, query);
    const run = readStatus(store, findRun(store, runId) ?? row, clock());
    const { text, link } = standingOf(run, issueId, remarksOn(store, runId, issueId));
    await tracker.editComment(issueId, "standing", text, link);
  };
  try {
    // Two at once would each find no comment, and post one.
    await untilAborted(withLock(store, `issue:${runId}:${issueId}`, update), signal);
    return null;
  } catch (error) {
    if (error instanceof PawlError) return error.message;
    if (signal.aborted) return "it was cut short";
    throw error;
  }
}
