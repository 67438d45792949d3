import { liveServer, readStatus, sendCommand, type Command, type RunStatus } from "@pawl/engine";
import type { Parts } from "./parts.ts";
import { selectRun, selectTask, type RunSelector } from "./select.ts";
import { listDue } from "./store/outbox.ts";

export async function steer(
  parts: Parts,
  which: RunSelector,
  command: Command,
): Promise<RunStatus> {
  const { store, clock } = parts;
  const row = await selectRun(parts, which);
  if ("taskId" in command) selectTask(parts, row, command.taskId);
  await sendCommand(parts, row.id, command);
  // With no server and no owner, nobody else would tell of a pause or a cancel.
  if (!liveServer(store) && listDue(store, clock(), row.id).length > 0) {
    const { NewsSender } = await import("./news/sender.ts");
    await new NewsSender(parts, { runId: row.id }).finish(AbortSignal.abort());
  }
  return readStatus(store, await selectRun(parts, { ...which, runId: row.id }), clock());
}
