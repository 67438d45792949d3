import { liveServer } from "@pawl/engine";
import type { Parts } from "../parts.ts";
import { listDue } from "../store/outbox.ts";

const soonMs = 1500;

/** Makes one try at a run's news, unless a server is there to send it. */
export async function sendNewsNow(parts: Parts, runId: string): Promise<void> {
  const { store, clock } = parts;
  const due = listDue(store, clock() + soonMs, runId);
  if (liveServer(store) || due.length === 0) return;
  // A comment takes several requests, and nothing else would send it before the next command.
  const isForIssue = due.some(({ hook }) => "issue" in hook);
  const { NewsSender } = await import("./sender.ts");
  await new NewsSender(parts, { runId }).finish(isForIssue ? undefined : AbortSignal.abort());
}
