import type { Agent } from "@pawl/engine";
import { findProgram, type Environment } from "@pawl/process";
import type { ProviderOptions } from "../provider.ts";
import { providerAgent } from "../provider-agent.ts";
import { cursor } from "./provider.ts";

/** Cursor is also installed as `agent`, a name too common to trust unless Cursor was asked for. */
export function cursorAgent(options: ProviderOptions): Agent {
  const agentIn = async (env: Environment): Promise<Agent> =>
    providerAgent({ ...cursor, program: await programIn(env) }, options);
  return {
    traits: cursor.traits,
    assertInstalled: async (env) => (await agentIn(env)).assertInstalled(env),
    run: async (call) => (await agentIn(call.env)).run(call),
  };
}

async function programIn(env: Environment): Promise<string> {
  for (const program of [cursor.program, "agent"]) {
    if ((await findProgram(program, env)) !== null) return program;
  }
  return cursor.program;
}
