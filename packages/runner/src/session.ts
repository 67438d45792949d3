import type { Agent, BatchResult, Usage, Watch, WorkRequest } from "@pawl/engine/ports";
import { callAgent, type AgentCallResult } from "./call-agent.ts";
import type { RequestContext } from "./request-context.ts";

export type SessionResult = Omit<AgentCallResult, "session"> & BatchResult;

/** Calls the agent in the session that the request offers if it can, and else in a fresh one. */
export async function callInSession(
  context: RequestContext,
  agent: Agent,
  request: WorkRequest,
): Promise<SessionResult> {
  if (!request.batch) return callAgent(context, agent, request);
  const { dir } = context;
  const callFresh = async (timeBoxMs: number): Promise<SessionResult> =>
    keep(await callAgent(context, agent, { ...request, timeBoxMs }, { resume: null }), dir, 1);

  // A session resumed in another worktree would edit its old one, which another request may be
  // using: the model remembers absolute paths, and Codex goes back there by itself.
  const { resume } = request.batch;
  if (resume?.session.place !== dir) return callFresh(request.timeBoxMs);

  const { session, prompt } = resume;
  const tools = watchForTools(context.watch);
  const watched = { ...context, watch: tools.watch };
  const resumed = await callAgent(watched, agent, { ...request, prompt }, { resume: session });
  if (resumed.ending.kind !== "failed" || tools.wereUsed())
    return keep(resumed, dir, session.tasks + 1);

  // The session is gone or full. The agent has touched no file, so it starts again in a fresh one.
  const fresh = await callFresh(Math.max(1, request.timeBoxMs - resumed.durationMs));
  return {
    ...fresh,
    usage: plus(fresh.usage, resumed.usage),
    durationMs: fresh.durationMs + resumed.durationMs,
    notResumed: resumed.ending.reason,
  };
}

function keep({ session, ...ended }: AgentCallResult, place: string, tasks: number): SessionResult {
  if (ended.ending.kind !== "finished") return ended;
  return { ...ended, kept: session ? { ...session, place, tasks } : null };
}

function watchForTools(outer: Watch): { watch: Watch; wereUsed: () => boolean } {
  let wereUsed = false;
  const onProgress: Watch["onProgress"] = (progress) => {
    wereUsed ||= progress.type === "agent.activity" && progress.activity.kind === "tool";
    outer.onProgress(progress);
  };
  return { watch: { ...outer, onProgress }, wereUsed: () => wereUsed };
}

/** Adds two calls' usage. A failed resume seldom reports any, so its unknown values count as zero. */
function plus(usage: Usage, extra: Usage): Usage {
  const sum = (key: keyof Usage): number | null =>
    usage[key] === null ? null : usage[key] + (extra[key] ?? 0);
  return {
    inputTokens: sum("inputTokens"),
    cachedTokens: sum("cachedTokens"),
    outputTokens: sum("outputTokens"),
    costUsd: sum("costUsd"),
  };
}
