import { writeFile } from "node:fs/promises";
import path from "node:path";
import { reap } from "@pawl/process";
import { assertRoom } from "../disk-full.ts";
import type { Git } from "../git/git.ts";
import { literalPattern } from "../git/worktree.ts";
import { unknownUsage, type Agent, type AgentResult } from "../ports/agent.ts";
import type { Change, WorkRequest, WorkResult } from "../ports/runner.ts";
import { oneLine } from "../text.ts";
import { findChange } from "./capture.ts";
import { supervisionOf, type Job } from "./job.ts";
import type { Pool } from "./pool.ts";
import { outputsOf, prepare } from "./setup.ts";
import { readState, writeState } from "./state-file.ts";

type Ended = AgentResult & { lastActions: string[]; durationMs: number };

/** How far a call of `work` got. It gains a field at each step. */
export interface Journal {
  marker: string;
  ended?: Ended;
  change?: Change | null;
}

const interrupted: Ended = {
  ending: { kind: "interrupted" },
  message: "",
  usage: unknownUsage,
  lastActions: [],
  durationMs: 0,
};

export async function work(job: Job, agent: Agent, request: WorkRequest): Promise<WorkResult> {
  const { slot, workspace } = job;
  const failure = await prepare(job, request.start);
  if (job.watch.signal.aborted) return { kind: "worked", ...interrupted, change: null };
  if (failure) return failure;

  const copied = workspace.copy.map(({ to }) => to);
  const notWork = [...copied, ...outputsOf(slot.setup?.steps ?? [])];
  await slot.oweCapture({
    id: request.id,
    start: request.start,
    folder: job.folder,
    restore: [...request.bookkeeping, ...copied],
    leaveOut: [...workspace.keep, ...notWork.map(literalPattern)],
  });

  const note = (journal: Omit<Journal, "marker">): Promise<void> =>
    writeState(journalFile(job.folder), { marker: slot.marker, ...journal });
  await note({});
  const ended = await callAgent(job, agent, request);
  // Whatever it says, an agent that could not write has not had its chance.
  await assertRoom(job.folder);
  await note({ ended });
  const change = await slot.capture();
  await note({ ended, change });
  return { kind: "worked", ...ended, change };
}

export function readJournal(folder: string): Promise<Journal | null> {
  return readState(journalFile(folder));
}

/** Answers a repeated call from what the first one left. */
export async function recoverWork(
  git: Git,
  pool: Pool,
  journal: Journal,
  request: WorkRequest,
): Promise<WorkResult> {
  if (journal.ended && journal.change === null)
    return { kind: "worked", ...journal.ended, change: null };
  await reap(journal.marker);
  await pool.salvage();
  const change = await findChange(git, request.id, request.start);
  // With no change to show, an agent that had finished cannot be told from one whose files are gone.
  const ended = journal.ended && change ? journal.ended : interrupted;
  return { kind: "worked", ...ended, usage: journal.ended?.usage ?? unknownUsage, change };
}

async function callAgent(job: Job, agent: Agent, request: WorkRequest): Promise<Ended> {
  const promptFile = path.join(job.folder, "prompt.md");
  await writeFile(promptFile, request.prompt);
  let lastActions: string[] = [];
  const startedAt = performance.now();
  const result = await agent.run({
    prompt: request.prompt,
    cwd: job.slot.worktree.dir,
    env: { ...job.env, PAWL_ROLE: "work", PAWL_PROMPT_FILE: promptFile },
    supervision: {
      ...(await supervisionOf(job, "agent")),
      timeoutMs: request.timeBoxMs,
      idleTimeoutMs: request.idleTimeoutMs,
    },
    onActivity(activity) {
      if (activity.kind === "tool") {
        const action = oneLine(`${activity.tool} ${activity.detail.slice(0, 200)}`, 120);
        lastActions = [...lastActions.slice(-4), action];
      }
      job.watch.onProgress({ type: "agent.activity", activity });
    },
  });
  return { ...result, lastActions, durationMs: Math.round(performance.now() - startedAt) };
}

function journalFile(folder: string): string {
  return path.join(folder, "work.json");
}
