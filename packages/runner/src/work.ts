import { lstat } from "node:fs/promises";
import path from "node:path";
import {
  interruptedWork,
  type Agent,
  type Change,
  type FolderRequest,
  type WorkRequest,
  type WorkResult,
} from "@pawl/engine/ports";
import { assertRoom } from "@pawl/errors";
import {
  changedFiles,
  literalPattern,
  withStandIns,
  writeBlob,
  type Git,
  type TreeEntry,
} from "@pawl/git";
import { reap } from "@pawl/process";
import { usageSoFar } from "./call-agent.ts";
import { findChange, type CaptureOptions } from "./capture.ts";
import { fix } from "./fix.ts";
import type { Pool } from "./pool.ts";
import type { RequestContext } from "./request-context.ts";
import { callInSession, type SessionResult } from "./session.ts";
import { prepare } from "./setup.ts";
import { readState, writeState } from "./state-file.ts";

/** How far a call of `work` got. It gains a field at each step. */
export interface Journal {
  marker: string;
  ended?: SessionResult & { isUntouched?: boolean };
  /** The change's list of files is not stored, since a file's name may hold a secret. */
  change?: Pick<Change, "commit"> | null;
}

export async function work(
  context: RequestContext,
  agent: Agent,
  request: WorkRequest,
): Promise<WorkResult> {
  const { pooled } = context;
  const start = await startFor(context, request);
  const prepared = await prepare(context, start);
  if (context.watch.signal.aborted) return interruptedWork;
  // A seed may be what breaks setup, and then the agent is there to mend it.
  if (prepared.kind !== "ready" && request.seed === undefined) return prepared;

  const promptPaths = (request.promptFiles ?? []).map((file) => file.path);
  const options = captureOptions(context, request, start, promptPaths);
  await pooled.update({ owedCapture: options });

  const note = (journal: Omit<Journal, "marker">): Promise<void> =>
    writeState(journalFile(context.folder), { marker: pooled.state.marker, ...journal });
  await note({});
  const wasWritten = await watchSeed(context, request);
  const session = await callInSession(context, agent, request);
  // A full disk stops the run, so that an agent that could not write does not lose an attempt.
  await assertRoom(context.folder);
  const ended: NonNullable<Journal["ended"]> = {
    ...session,
    ...((await wasWritten()) ? {} : { isUntouched: true }),
  };
  await note({ ended });
  let change = await pooled.capture();
  if (ended.isUntouched && change && request.seed)
    ended.isUntouched = (await changedFiles(context.git, request.seed, change.commit)).length === 0;
  // The agent's own version is safe by now, should a formatter be killed half-way through a file.
  if (change && request.fix.length > 0 && ended.ending.kind === "finished") {
    // An abort does not stop the formatters, or the resumed run would fail an unformatted change.
    const watch = { ...context.watch, signal: new AbortController().signal };
    await fix({ ...context, watch }, request.fix, start, change.files);
    await pooled.update({ owedCapture: { ...options, only: change.files } });
    change = await pooled.capture();
  }
  await note({ ended, change: change && { commit: change.commit } });
  return { kind: "worked", ...ended, change };
}

/** How the files of a worktree that was made from the commit `start` become the request's change. */
export function captureOptions(
  { pooled, workspace, personalFiles, folder }: RequestContext,
  request: FolderRequest,
  start: string,
  promptPaths: string[] = [],
): CaptureOptions {
  const copied = workspace.copy.map(({ to }) => to);
  const personal = personalFiles.map(({ to }) => to);
  const notWork = [...copied, ...promptPaths, ...personal, ...pooled.outputPaths];
  return {
    id: request.id,
    start,
    parent: request.start,
    folder,
    restore: [...request.bookkeeping, ...copied, ...promptPaths],
    // Python writes its cache beside whatever it runs, also where nobody has ignored it.
    leaveOut: ["__pycache__/", ...workspace.keep, ...notWork.map(literalPattern)],
  };
}

/** Gives a way to ask whether any of the seed's files has been written since, even with the same bytes. */
async function watchSeed(
  { git, dir }: RequestContext,
  { start, seed }: WorkRequest,
): Promise<() => Promise<boolean>> {
  if (seed === undefined) return async () => true;
  const files = await changedFiles(git, start, seed);
  const stamp = async (file: string): Promise<bigint | undefined> =>
    (await lstat(path.join(dir, file), { bigint: true }).catch(() => null))?.ctimeNs;
  const stamps = async (): Promise<string> => String(await Promise.all(files.map(stamp)));
  const before = await stamps();
  return async () => (await stamps()) !== before;
}

/** The commit that the agent finds checked out. It stays a draft, out of the reach of `git gc`. */
async function startFor(
  { git }: RequestContext,
  { start, seed = start, standIns = {} }: WorkRequest,
): Promise<string> {
  const edits = new Map<string, TreeEntry | null>();
  for (const [file, standIn] of Object.entries(standIns)) {
    const id = standIn && (await writeBlob(git, Buffer.from(standIn.base64, "base64")));
    edits.set(file, standIn && id ? { mode: standIn.mode, id } : null);
  }
  return withStandIns(git, seed, edits);
}

export function readJournal(folder: string): Promise<Journal | null> {
  return readState(journalFile(folder));
}

/** Answers a repeated `work` from the first call's journal, without calling the agent again. */
export async function recoverWork(
  git: Git,
  pool: Pool,
  { folder, journal }: { folder: string; journal: Journal },
  request: WorkRequest,
): Promise<WorkResult> {
  if (journal.ended && journal.change === null)
    return { kind: "worked", ...journal.ended, change: null };
  await reap(journal.marker);
  await pool.salvage();
  const change = await findChange(git, request.id, request.start);
  // If no change was saved, the agent's files may have been lost, so the call counts as interrupted.
  const ended = journal.ended && change ? journal.ended : interruptedWork;
  const usage = journal.ended?.usage ?? (await usageSoFar(folder, request));
  return { ...ended, kind: "worked", usage, change };
}

function journalFile(folder: string): string {
  return path.join(folder, "work.json");
}
