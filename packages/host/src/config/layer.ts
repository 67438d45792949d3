import type { Config } from "./schema.ts";

/** Stacks validated layers, lowest first. A later value replaces an earlier one whole. */
export function layer(...configs: Config[]): Config {
  return configs.reduce<Config>((lower, higher) => {
    const set = Object.entries(higher).filter(([, value]) => value !== undefined);
    return {
      ...(switchesAgent(lower, higher) ? withoutAgent(lower) : lower),
      ...Object.fromEntries(set),
    };
  }, {});
}

function switchesAgent(lower: Config, higher: Config): boolean {
  const differs = lower.agent !== higher.agent || lower.agentCommand !== higher.agentCommand;
  return namesAgent(lower) && namesAgent(higher) && differs;
}

function namesAgent(config: Config): boolean {
  return config.agent !== undefined || config.agentCommand !== undefined;
}

/** One agent's model and arguments mean nothing to another. */
function withoutAgent(config: Config): Config {
  const {
    agent: _agent,
    agentCommand: _command,
    model: _model,
    agentArgs: _args,
    ...rest
  } = config;
  return rest;
}
