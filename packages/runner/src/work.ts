import path from "node:path";
import {
  interruptedWork,
  type Agent,
  type Change,
  type WorkRequest,
  type WorkResult,
} from "@pawl/engine";
import { assertRoom } from "@pawl/errors";
import {
  literalPattern,
  publish,
  withStandIns,
  writeBlob,
  type Git,
  type TreeEntry,
} from "@pawl/git";
import { reap } from "@pawl/process";
import { usageSoFar } from "./call-agent.ts";
import { findChange } from "./capture.ts";
import { fix } from "./fix.ts";
import type { Job } from "./job.ts";
import type { Pool } from "./pool.ts";
import { callInSession, type Worked } from "./session.ts";
import { prepare } from "./setup.ts";
import { readState, writeState } from "./state-file.ts";

/** How far a call of `work` got. It gains a field at each step. */
export interface Journal {
  marker: string;
  ended?: Worked;
  /** Without its files, since a name may hold a secret. */
  change?: Pick<Change, "commit"> | null;
}

export async function work(job: Job, agent: Agent, request: WorkRequest): Promise<WorkResult> {
  const { slot, workspace } = job;
  const start = await startFor(job, request);
  const failure = await prepare(job, start);
  if (job.watch.signal.aborted) return interruptedWork;
  if (failure) return failure;

  const copied = workspace.copy.map(({ to }) => to);
  const personal = job.personalFiles.map(({ to }) => to);
  const told = (request.promptFiles ?? []).map((file) => file.path);
  const notWork = [...copied, ...told, ...personal, ...slot.outputPaths];
  const order = {
    id: request.id,
    start,
    parent: request.start,
    folder: job.folder,
    restore: [...request.bookkeeping, ...copied, ...told],
    // Python writes its cache beside whatever it runs, also where nobody has ignored it.
    leaveOut: ["__pycache__/", ...workspace.keep, ...notWork.map(literalPattern)],
  };
  await slot.update({ owedCapture: order });

  const note = (journal: Omit<Journal, "marker">): Promise<void> =>
    writeState(journalFile(job.folder), { marker: slot.state.marker, ...journal });
  await note({});
  const ended = await callInSession(job, agent, request);
  // Whatever it says, an agent that could not write has not had its chance.
  await assertRoom(job.folder);
  await note({ ended });
  let change = await slot.capture();
  // The agent's own version is safe by now, should a formatter be killed half-way through a file.
  if (change && request.fix.length > 0 && ended.ending.kind === "finished") {
    // It is let finish, or the next start would fail the change for its whitespace.
    const patient = { ...job, watch: { ...job.watch, signal: new AbortController().signal } };
    await fix(patient, request.fix, start, change.files);
    await slot.update({ owedCapture: { ...order, only: change.files } });
    change = await slot.capture();
  }
  await note({ ended, change: change && { commit: change.commit } });
  return { kind: "worked", ...ended, change };
}

/** The commit that the agent finds checked out. */
async function startFor(
  { git, repository }: Job,
  { start, standIns = {} }: WorkRequest,
): Promise<string> {
  const edits = new Map<string, TreeEntry | null>();
  for (const [file, standIn] of Object.entries(standIns)) {
    const id = standIn && (await writeBlob(git, Buffer.from(standIn.base64, "base64")));
    edits.set(file, standIn && id ? { mode: standIn.mode, id } : null);
  }
  const commit = await withStandIns(git, start, edits);
  // After a crash, another process needs it to capture the work.
  if (commit !== start) await publish(repository, commit, async () => {});
  return commit;
}

export function readJournal(folder: string): Promise<Journal | null> {
  return readState(journalFile(folder));
}

/** Answers a repeated call from what the first one left. */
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
  // With no change to show, an agent that had finished cannot be told from one whose files are gone.
  const ended = journal.ended && change ? journal.ended : interruptedWork;
  const usage = journal.ended?.usage ?? (await usageSoFar(folder, request));
  return { ...ended, kind: "worked", usage, change };
}

function journalFile(folder: string): string {
  return path.join(folder, "work.json");
}
