import type { AgentCatalog } from "@pawl/engine/ports";
import { PawlError } from "@pawl/errors";
import { findProgram, type Environment } from "@pawl/process";
import { acpAgent } from "./acp/agent.ts";
import { amp } from "./amp/provider.ts";
import { apiAgent } from "./api/agent.ts";
import { claude } from "./claude/provider.ts";
import { codex } from "./codex/provider.ts";
import { commandAgent } from "./command.ts";
import { copilot } from "./copilot/provider.ts";
import { cursor, cursorAgent } from "./cursor/provider.ts";
import { gemini } from "./gemini/provider.ts";
import { openCode } from "./opencode/provider.ts";
import { providerAgent } from "./provider-agent.ts";
import type { Provider } from "./provider.ts";

/** In order of preference. */
const providers: readonly Provider[] = [claude, codex, gemini, openCode, copilot, cursor, amp];

export const providerNames: readonly string[] = [
  ...providers.map(({ name }) => name),
  "acp",
  "api",
];

export const agentFor: AgentCatalog = (choice) => {
  if (choice.kind === "command") return commandAgent(choice.command);
  const name = choice.name.toLowerCase();
  if (name === cursor.name) return cursorAgent(choice);
  // These two need to be told a command or a model, so neither can be the default.
  if (name === "acp") return acpAgent(choice, providers);
  if (name === "api") return apiAgent(choice);
  return providerAgent(providerNamed(choice.name), choice);
};

/** The first provider that is installed, or Claude Code if none is. */
export async function defaultProvider(env: Environment): Promise<string> {
  for (const { name, program } of providers) {
    if ((await findProgram(program, env)) !== null) return name;
  }
  return claude.name;
}

function providerNamed(name: string): Provider {
  const provider = providers.find((known) => known.name === name.toLowerCase());
  if (provider !== undefined) return provider;
  throw new PawlError(
    "usage",
    `There is no agent named ${JSON.stringify(name)}.`,
    `Known agents: ${providerNames.join(", ")}. Any other program can be run with --agent-command.`,
  );
}
