import { defaultProvider } from "@pawl/agents";
import type { AgentChoice, RunSettings } from "@pawl/engine";
import { parseDuration, type PlanTask } from "@pawl/plan";
import type { Environment } from "@pawl/process";
import { defaults, layer, type Config } from "./config/index.ts";

/** The user's words for how to run, in the engine's. */
export async function settingsFrom(
  config: Config,
  verify: boolean,
  env: Environment,
): Promise<RunSettings> {
  const provider = config.agent ?? (await defaultProvider(env));
  return {
    agentFor: (task) => chooseAgent(config, provider, task),
    maxIterations: config.maxIterations ?? defaults.maxIterations,
    attempts: config.attempts ?? defaults.attempts,
    timeBoxMs: milliseconds(config.timeBox ?? defaults.timeBox),
    idleTimeoutMs: milliseconds(config.idleTimeout ?? defaults.idleTimeout),
    keepGoing: config.keepGoing,
    verify,
    ladder: config.ladder?.map(({ timeout, ...rung }) => ({
      ...rung,
      ...(timeout !== undefined && { timeoutMs: milliseconds(timeout) }),
    })),
    guard: config.guard ?? "reject",
    protect: config.protect ?? [],
    fix: config.fix === undefined ? undefined : [config.fix || []].flat(),
    port: config.port,
    notesBy: (task) =>
      config.notes ?? (chooseAgent(config, provider, task).kind === "command" ? "engine" : "agent"),
    push: config.push ?? false,
    allowRed: config.allowRed ?? false,
    setup: typeof config.setup === "string" ? [{ run: config.setup }] : config.setup,
    keep: config.keep ?? [],
    copy: config.copy ?? [],
    guidance: config.guidance,
    prompt: config.prompt ?? "",
    progressLog: config.progressLog,
    namedBranch: config.branch,
  };
}

/** What agents and rungs inherit. */
export function runnerEnv({ browser }: Config, env: Environment): Environment {
  return browser === undefined ? env : { ...env, PAWL_BROWSER: browser };
}

/** A task's own agent and model are one more layer on top. */
function chooseAgent(config: Config, provider: string, task?: PlanTask): AgentChoice {
  const own = { agent: task?.agent, model: task?.model };
  const { agent = provider, agentCommand, model, agentArgs = [] } = layer(config, own);
  return agentCommand === undefined
    ? { kind: "provider", name: agent, model, args: agentArgs }
    : { kind: "command", command: agentCommand };
}

function milliseconds(duration: string): number {
  const ms = parseDuration(duration);
  if (ms === null) throw new Error(`The configuration let the duration ${duration} through`);
  return ms;
}
