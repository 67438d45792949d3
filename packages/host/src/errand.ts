import { setTimeout as sleep } from "node:timers/promises";
import {
  assertUsableText,
  BranchTaken,
  hasLiveOwner,
  lastEventId,
  listEvents,
  liveServer,
  retryIfOvertaken,
  sendCommand,
  startRun,
  type Command,
  type LoggedEvent,
  type RunListener,
} from "@pawl/engine";
import { PawlError } from "@pawl/errors";
import { sendNewsNow } from "./news/send-now.ts";
import type { Parts } from "./parts.ts";
import { selectRun, type RunSelector } from "./select.ts";
import { prepare, type Prepared } from "./start/prepare.ts";
import { localRunner } from "./wiring/runner.ts";

export interface ErrandRequest extends RunSelector {
  /** For a run that is at rest. A live one keeps the checks that it was started with. */
  noVerify?: boolean;
  signal?: AbortSignal;
}

interface Errand<Result> {
  name: "sync" | "undo" | "done";
  /** Left out if a process that was killed has sent it. Its result then comes `after` that event. */
  command?: Command;
  after?: number;
  /** What the event says has come of the command, if it does. */
  resultIn: (event: LoggedEvent) => Result | undefined;
}

/** Has the run's owner carry a command out to its end. If it has none, this process does, and the listener hears it. */
export async function runErrand<Result>(
  parts: Parts,
  request: ErrandRequest,
  listener: RunListener,
  { name, resultIn, ...errand }: Errand<Result>,
): Promise<Result> {
  const { store, clock } = parts;
  if (errand.command) assertUsableText(errand.command);
  const which = { ...request, runId: (await selectRun(parts, request)).id };
  const isLive = async (): Promise<boolean> => hasLiveOwner(await selectRun(parts, which), clock());
  let { command, after = lastEventId(store) } = errand;
  for (; !request.signal?.aborted; await sleep(command ? 0 : 50)) {
    for (const event of listEvents(store, which.runId, { after })) {
      after = event.id;
      const result = command ? undefined : resultIn(event);
      if (result !== undefined) return result;
    }
    try {
      const here = { name, command };
      if (!(await isLive())) await retryIfOvertaken(() => runHere(parts, which, listener, here));
      else if (command) await sendCommand(parts, which.runId, command);
      command = undefined;
    } catch (error) {
      // The run was started meanwhile, as by the server, and its owner can be asked.
      if (!(error instanceof BranchTaken && (await isLive()))) throw error;
    }
  }
  throw new PawlError(
    "environment",
    `You stopped waiting, but \`pawl ${name}\` is still asked for.`,
    "The run does it now if it is live, or else at its next start. `pawl logs -f` follows it.",
  );
}

/** For a repeated command whose commit has landed. If its process was killed then, the push is still owed. */
export async function finishKilledErrand(
  parts: Parts,
  request: ErrandRequest,
  listener: RunListener,
  name: Errand<unknown>["name"],
): Promise<void> {
  const row = await selectRun(parts, request);
  if (row.owner === null || hasLiveOwner(row, parts.clock())) return;
  try {
    await retryIfOvertaken(() => runHere(parts, { ...request, runId: row.id }, listener, { name }));
  } catch (error) {
    // Whoever has taken the run meanwhile pushes it.
    if (!(error instanceof BranchTaken)) throw error;
  }
}

/** The run as it stands, with the flags that it has kept. */
export async function prepareErrand(parts: Parts, request: ErrandRequest): Promise<Prepared> {
  const { id: runId, handover } = await selectRun(parts, request);
  const noVerify = request.noVerify ?? handover?.noVerify;
  const asItIs = { flags: {}, withoutNewRungs: true, withoutTracker: true };
  return prepare(parts, { ...request, runId, noVerify, ...asItIs });
}

async function runHere(
  parts: Parts,
  request: ErrandRequest,
  listener: RunListener,
  { name, command }: Pick<Errand<unknown>, "name" | "command">,
): Promise<void> {
  const prepared = await prepareErrand(parts, request);
  const { config, kept } = prepared.settings;
  const runner =
    config.remote && name !== "sync" && liveServer(parts.store)?.cluster
      ? await (await import("./start/remote.ts")).remoteRunner(parts, prepared)
      : localRunner(parts, prepared.repository, config);
  try {
    const given = { runner, kept: { ...kept, handover: null }, listener, signal: request.signal };
    await startRun(prepared, { ...parts, ...given, errand: { command } }).finished;
  } finally {
    await runner.close();
    await sendNewsNow(parts, prepared.row.id);
  }
}
