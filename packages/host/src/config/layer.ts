import type { AgentSpec } from "./agent-keys.ts";
import type { Config } from "./schema.ts";

/** Stacks validated layers, lowest first. A later value replaces an earlier one whole. */
export function layer(...configs: Config[]): Config {
  return configs.map(withWorkRole).reduce<Config>((lower, higher) => {
    const set = Object.entries(higher).filter(([, value]) => value !== undefined);
    return {
      ...(switchesAgent(lower, higher) ? withoutAgent(lower) : lower),
      ...Object.fromEntries(set),
      // A bare `--review` asks for a review, not for another reviewer.
      ...(higher.review === true && lower.review && { review: lower.review }),
      ...(higher.judge === true && lower.judge && { judge: lower.judge }),
      // `--ship` only switches it, and a run's own `maxOpen` must not undo the project's `draft`.
      ...(higher.ship !== undefined &&
        typeof lower.ship === "object" && { ship: { ...lower.ship, ...shipKeys(higher.ship) } }),
    };
  }, {});
}

function shipKeys(ship: NonNullable<Config["ship"]>): Exclude<typeof ship, boolean> {
  return typeof ship === "boolean" ? { auto: ship } : { auto: true, ...ship };
}

/** `NAME[:MODEL]`, or the keys themselves, as a layer. A model's own name may hold a colon. */
export function specOf(spec: AgentSpec | undefined): Config {
  if (typeof spec !== "string") return spec ?? {};
  const [agent, ...model] = spec.split(":");
  return model.length > 0 ? { agent, model: model.join(":") } : { agent };
}

/** The work role is another way to write the top-level keys, so that a flag beats it too. */
function withWorkRole(config: Config): Config {
  const { work, ...roles } = config.roles ?? {};
  return work === undefined ? config : layer({ ...config, roles }, specOf(work));
}

function switchesAgent(lower: Config, higher: Config): boolean {
  const differs =
    lower.agent?.toLowerCase() !== higher.agent?.toLowerCase() ||
    lower.agentCommand !== higher.agentCommand;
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
