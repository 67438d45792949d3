import path from "node:path";
import type { Agent, AgentTraits } from "@pawl/engine/ports";
import { PawlError } from "@pawl/errors";
import { findProgram, type Environment } from "@pawl/process";
import { bridgeProvider } from "../bridge/provider.ts";
import { providerAgent } from "../provider-agent.ts";
import type { Provider, ProviderOptions } from "../provider.ts";

/** Usage is optional in the protocol. These programs are known to report it. */
const reportsByProgram = new Map<string, AgentTraits["reports"]>([
  ["gemini", "tokens"],
  ["copilot", "tokens"],
  ["opencode", "cost"],
]);

/** Any program that speaks the Agent Client Protocol. The arguments are its command. */
export function acpAgent(options: ProviderOptions, providers: readonly Provider[]): Agent {
  const [program] = options.args;
  const name = path.basename(program ?? "");
  // A program signs in and keeps its state in the same way whichever protocol it speaks.
  const known = providers.find((provider) => provider.program === name);
  const provider = bridgeProvider({
    name: "acp",
    title: `The ACP agent ${name}`,
    traits: {
      billingVariables: [],
      needs: () => ({ variables: [], domains: [], state: [] }),
      ...known?.traits,
      reports: reportsByProgram.get(name) ?? "nothing",
    },
    droppedVariables: known?.droppedVariables ?? [],
  });
  return {
    ...providerAgent(provider, options),
    assertInstalled: (env) => assertInstalled(program, env),
  };
}

async function assertInstalled(program: string | undefined, env: Environment): Promise<void> {
  if (!program) {
    throw new PawlError(
      "usage",
      "--agent acp needs the command that starts the agent.",
      "Put it after `--`, as in `pawl run --agent acp -- gemini --acp`, or in agentArgs.",
    );
  }
  if ((await findProgram(program, env)) !== null) return;
  throw new PawlError(
    "environment",
    `The ACP agent cannot start: ${program} is ${program.includes("/") ? "not an executable file" : "not on PATH"}.`,
    "Install it, or correct the command after `--`.",
  );
}
