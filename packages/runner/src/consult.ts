import path from "node:path";
import {
  interruptedCall,
  type Agent,
  type AgentResult,
  type ConsultRequest,
} from "@pawl/engine/ports";
import { callAgent, usageSoFar } from "./call-agent.ts";
import type { RequestContext } from "./request-context.ts";
import { prepare } from "./setup.ts";
import { readState, writeState } from "./state-file.ts";

/** Asks a read-only agent. Nothing is captured, so any edit is lost when the worktree is next used. */
export async function consult(
  context: RequestContext,
  agent: Agent,
  request: ConsultRequest,
): Promise<AgentResult> {
  const file = answerFile(context.folder, request);
  await writeState(file, interruptedCall);
  const prepared = await prepare(context, request.commit);
  if (context.watch.signal.aborted) return interruptedCall;
  if (prepared.kind !== "ready") {
    const reason = `Setup failed: ${prepared.command}\n${prepared.facts.excerpt}`;
    return { ...interruptedCall, ending: { kind: "failed", reason } };
  }
  const result = await callAgent(context, agent, request);
  await writeState(file, result);
  return result;
}

/** The result of an earlier call with the same id, or null if there was none. */
export async function readAnswer(
  folder: string,
  request: ConsultRequest,
): Promise<AgentResult | null> {
  const answer = await readState<AgentResult>(answerFile(folder, request));
  if (answer?.ending.kind !== "interrupted") return answer;
  return { ...answer, usage: await usageSoFar(folder, request) };
}

function answerFile(folder: string, { role, round }: ConsultRequest): string {
  return path.join(folder, `${role}-${round}.json`);
}
