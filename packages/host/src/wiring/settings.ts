import { isDeepStrictEqual } from "node:util";
import { defaultProvider } from "@pawl/agents";
import type { RunSettings } from "@pawl/engine";
import { customRung, type AgentChoice, type AgentChoices, type Role } from "@pawl/engine/ports";
import { parseDuration, type PlanTask } from "@pawl/plan";
import type { Environment } from "@pawl/process";
import { readSecrets } from "@pawl/runner";
import { defaults, layer, specOf, type Config } from "../config/index.ts";
import { codemodCommand } from "../fan-out/codemod.ts";

/** Turns the configuration into the engine's settings. */
export async function settingsFrom(
  config: Config,
  verify: boolean,
  env: Environment,
): Promise<RunSettings> {
  const provider = config.agent ?? (await defaultProvider(env));
  const agentsFor: RunSettings["agentsFor"] = (...call) => chooseAgents(config, provider, ...call);
  return {
    agentsFor,
    review: Boolean(config.review ?? config.roles?.review),
    judge: Boolean(config.judge ?? config.roles?.judge ?? config.agentCommand === undefined),
    budget: {
      maxCost: config.maxCost,
      maxTokens: config.maxTokens,
      maxDurationMs:
        config.maxDuration === undefined ? undefined : milliseconds(config.maxDuration),
    },
    prices: config.prices ?? {},
    env: { pass: [], drop: [], ...config.env },
    sandbox: config.sandbox ? { domains: [], read: [], write: [], ...config.sandboxAllow } : null,
    maxIterations: config.maxIterations ?? defaults.maxIterations,
    attempts: config.attempts ?? defaults.attempts,
    onFailure: config.onFailure ?? "fresh",
    codemodFor(task) {
      const template = task.codemod ?? config.codemod;
      return template === undefined ? null : codemodCommand(template, task);
    },
    timeBoxMs: milliseconds(config.timeBox ?? defaults.timeBox),
    idleTimeoutMs: milliseconds(config.idleTimeout ?? defaults.idleTimeout),
    parallel: config.parallel ?? defaults.parallel,
    verifySlots:
      config.verifySlots ??
      Math.max(defaults.verifySlots, config.remote ? (config.parallel ?? 1) : 1),
    hostLimits: config.host ?? {},
    keepGoing: config.keepGoing,
    verify,
    ladder: config.ladder?.map(({ timeout, ...rung }) => ({
      ...rung,
      ...(timeout !== undefined && { timeoutMs: milliseconds(timeout) }),
    })),
    extraRungs: (config.customRungs ?? []).map(customRung),
    guard: config.guard ?? "reject",
    protect: config.protect ?? [],
    maxFileBytes: (config.maxFileMb ?? defaults.maxFileMb) * 1e6,
    secretsWith: (copies) => readSecrets(env, copies),
    fix: config.fix === undefined ? undefined : [config.fix || []].flat(),
    port: config.port,
    notesBy: (task) =>
      config.notes ??
      (agentsFor("note", task)[0].kind === "command" && !config.roles?.note ? "engine" : "agent"),
    push: config.push ?? false,
    ratchet: verify && (config.ratchet ?? false),
    syncEveryMs: config.syncEvery === undefined ? undefined : milliseconds(config.syncEvery),
    retentionMs: config.retention === undefined ? undefined : milliseconds(config.retention),
    batch: { tasks: config.batch ?? 1, contextTokens: config.batchContext ?? 100_000 },
    metric:
      config.metric === undefined
        ? null
        : {
            command: config.metric,
            maximize: config.maximize ?? false,
            minGain: config.minGain ?? 0,
          },
    allowRed: config.allowRed ?? false,
    setup: typeof config.setup === "string" ? [{ run: config.setup }] : config.setup,
    keep: config.keep ?? [],
    copy: config.copy ?? [],
    guidance: config.guidance,
    prompt: config.prompt ?? "",
    progressLog: config.progressLog,
    commitSubject: config.commitSubject,
    commitHook: config.commitHook,
    namedBranch: config.branch,
  };
}

/** What agents and rungs inherit. */
export function runnerEnv({ browser }: Config, env: Environment): Environment {
  return browser === undefined ? env : { ...env, PAWL_BROWSER: browser };
}

function milliseconds(duration: string): number {
  const ms = parseDuration(duration);
  if (ms === null) throw new Error(`The configuration let the duration ${duration} through`);
  return ms;
}

/** Who makes a call: the run's agent, under the task's own and then the role's. Then the fallbacks. */
function chooseAgents(
  config: Config,
  defaultAgent: string,
  role: Role,
  task?: Pick<PlanTask, "agent" | "model">,
  failures = 0,
): AgentChoices {
  const { roles, fallback = [] } = config;
  const isCritic = role === "review" || role === "judge";
  const named = isCritic ? config[role] : undefined;
  const run = layer({ agent: defaultAgent }, config);
  const chosen = layer(
    run,
    // A reviewer or a judge is the run's, whoever wrote the change.
    isCritic ? {} : { agent: task?.agent, model: task?.model },
    specOf(roles?.[role]),
    typeof named === "boolean" ? {} : specOf(named),
  );
  const first = choiceOf(chosen, defaultAgent, failures);
  const others = [fallback]
    .flat()
    .map((spec) => choiceOf(layer(run, specOf(spec)), defaultAgent, failures));
  return [first, ...others.filter((other) => !isDeepStrictEqual(other, first))];
}

/** A flag or a task gives a list of models with commas. */
function modelsOf(model: Config["model"] = []): string[] {
  return [model]
    .flat()
    .flatMap((each) => each.split(","))
    .map((each) => each.trim())
    .filter(Boolean);
}

function choiceOf(config: Config, defaultAgent: string, failures: number): AgentChoice {
  const { agent = defaultAgent, agentCommand, agentArgs = [] } = config;
  if (agentCommand !== undefined) return { kind: "command", command: agentCommand };
  const models = modelsOf(config.model);
  const model = models[failures] ?? models.at(-1);
  return { kind: "provider", name: agent.toLowerCase(), model, args: agentArgs };
}
