import { findInputs, listRuns, newRunId, type RunRow } from "@pawl/engine";
import { trackerQueryOf } from "@pawl/engine/ports";
import { PawlError } from "@pawl/errors";
import { readBranch, type Repository } from "@pawl/git";
import type { RunOptions } from "../config/run-options.ts";
import type { Parts } from "../parts.ts";
import { planWithin } from "../service/plan-source.ts";
import type { RunRequest } from "../start/prepare.ts";

/** Work that a program hands over. It is plain data. */
export type Order = ({ plan: string } | { tasks: object[] } | { runId: string }) & {
  options?: RunOptions;
};

export interface Resolved {
  request: RunRequest;
  /** For tasks that came without a file: whose plan they are to be. */
  inline?: { id: string; text: string };
}

export async function resolveOrder(
  parts: Parts,
  repository: Repository,
  order: Order,
): Promise<Resolved> {
  const { root } = repository;
  const { sample, only, ...flags } = order.options ?? {};
  const request = { cwd: root, flags, sample, only, delegated: {} };
  if ("runId" in order) return { request: { ...request, runId: order.runId } };
  if ("plan" in order) {
    if (!trackerQueryOf(order.plan)) planWithin(root, order.plan);
    return { request: { ...request, plan: order.plan } };
  }
  const text = JSON.stringify({ tasks: order.tasks }, null, 2);
  const earlier = await runOfTasks(parts, repository, text);
  const id = earlier?.id ?? newRunId();
  const delegated = { id: earlier ? undefined : id, planBytes: Buffer.from(text) };
  return { request: { ...request, plan: parts.home.plan(id), delegated }, inline: { id, text } };
}

/** The same tasks mean the same run, as the same file does, until its branch is thrown away. */
async function runOfTasks(
  { store, home }: Parts,
  { git, commonDir }: Repository,
  text: string,
): Promise<RunRow | undefined> {
  const run = listRuns(store, commonDir).find(
    ({ id, plan }) => plan === home.plan(id) && findInputs(store, id)?.plan.toString() === text,
  );
  return run && (run.tip === null || (await readBranch(git, run.branch))) ? run : undefined;
}

/** The path of Pawl's copy would mean nothing to one who sent the tasks themselves. */
export function withoutCopy(error: unknown, { request, inline }: Resolved): unknown {
  if (inline && error instanceof PawlError)
    error.message = error.message.replace(`${request.plan}: `, "");
  return error;
}
