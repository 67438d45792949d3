import {
  PawlError,
  type Agent,
  type AgentCall,
  type AgentEnding,
  type AgentResult,
} from "@pawl/engine";
import { findProgram, supervise, type Environment } from "@pawl/process";
import { unfinishedEnding } from "./ending.ts";
import { messageTail, printable, shortReason, type Secrets } from "./excerpt.ts";
import type { Provider, ProviderOptions } from "./provider.ts";

/** How long a program may stay after its last word. The grace before SIGKILL comes on top. */
const lingerMs = 4000;

export function providerAgent(provider: Provider, options: ProviderOptions): Agent {
  return {
    traits: provider.traits,
    assertInstalled: (env) => assertInstalled(provider, env),
    run: (call) => run(provider, options, call),
  };
}

async function assertInstalled(provider: Provider, env: Environment): Promise<void> {
  if ((await findProgram(provider.program, env)) !== null) return;
  throw new PawlError(
    "environment",
    `${provider.title} is not installed: there is no ${provider.program} on PATH.`,
    `Install it with \`${provider.installCommand}\`, or run another agent with --agent-command.`,
  );
}

async function run(
  provider: Provider,
  options: ProviderOptions,
  call: AgentCall,
): Promise<AgentResult> {
  const { secrets = [] } = call.supervision;
  const reader = provider.newReader();
  const stopper = new AbortController();
  const stop = (): void => stopper.abort();
  let linger: NodeJS.Timeout | undefined;

  function onEvent(event: unknown): void {
    for (const activity of reader.read(event)) call.onActivity(printable(activity, secrets));
    if (reader.isFutile) stop();
    if (reader.ending !== null) {
      linger ??= setTimeout(stop, lingerMs);
    } else {
      // A background task can wake the agent for another turn.
      clearTimeout(linger);
      linger = undefined;
    }
  }

  const result = await supervise({
    command: [provider.program, ...provider.args(options, call)],
    cwd: call.cwd,
    env: { ...without(call.env, provider.droppedVariables), ...provider.env?.(options, call) },
    input: provider.input(call.prompt),
    supervision: {
      ...call.supervision,
      signal: AbortSignal.any([call.supervision.signal, stopper.signal]),
    },
    onLine(line, stream) {
      if (stream === "stdout") onEvent(parseJson(line));
    },
  }).finally(() => clearTimeout(linger));

  return {
    // The stream knows better than the exit status: these programs can fail and still exit with 0.
    ending:
      reader.ending === null
        ? unfinishedEnding(provider.title, result, secrets)
        : presentable(reader.ending, secrets),
    message: messageTail(reader.message, secrets),
    usage: reader.usage,
  };
}

function presentable(ending: AgentEnding, secrets: Secrets): AgentEnding {
  return "reason" in ending ? { ...ending, reason: shortReason(ending.reason, secrets) } : ending;
}

function without(env: Environment, names: readonly string[]): Environment {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !names.includes(name)));
}

function parseJson(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return null;
  }
}
