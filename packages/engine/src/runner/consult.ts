import path from "node:path";
import type { Agent, AgentResult } from "../ports/agent.ts";
import type { ConsultRequest } from "../ports/runner.ts";
import { callAgent, interrupted } from "./call-agent.ts";
import type { Job } from "./job.ts";
import { prepare } from "./setup.ts";
import { readState, writeState } from "./state-file.ts";

/** Nothing is captured, so whatever the agent does to the files is gone with the next job. */
export async function consult(
  job: Job,
  agent: Agent,
  request: ConsultRequest,
): Promise<AgentResult> {
  const file = answerFile(job.folder, request);
  await writeState(file, interrupted);
  if ((await prepare(job, request.commit)) !== null) return interrupted;
  const result = await callAgent(job, agent, request.role, request);
  await writeState(file, result);
  return result;
}

/** What an earlier call with the same id came to. */
export function readAnswer(folder: string, request: ConsultRequest): Promise<AgentResult | null> {
  return readState(answerFile(folder, request));
}

function answerFile(folder: string, { role, round }: ConsultRequest): string {
  return path.join(folder, `${role}-${round}.json`);
}
