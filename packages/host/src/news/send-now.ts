import { liveServer } from "@pawl/engine";
import type { Parts } from "../parts.ts";
import { listDue } from "../store/outbox.ts";

const soonMs = 1500;

/** Makes one try at a run's news, unless a server is there to send it. */
export async function sendNewsNow(parts: Parts, runId: string): Promise<void> {
  const { store, clock } = parts;
  if (liveServer(store) || listDue(store, clock() + soonMs, runId).length === 0) return;
  const { NewsSender } = await import("./sender.ts");
  await new NewsSender(parts, { runId }).finish(AbortSignal.abort());
}
