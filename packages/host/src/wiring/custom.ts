import { agentFor } from "@pawl/agents";
import {
  customRungName,
  isCustomRung,
  type AgentCatalog,
  type AgentChoice,
  type CommandCall,
  type CommandFacts,
  type Verifier,
} from "@pawl/engine/ports";
import { PawlError } from "@pawl/errors";
import { verifier } from "@pawl/verify";
import type { Config } from "../config/index.ts";
import type { Parts } from "../parts.ts";

/** The program's rungs are only a default, so they never replace those that a run has. */
export function defaultRungs({ custom }: Parts, config: Config): Config {
  const given = [...(custom?.rungs.keys() ?? [])];
  return config.customRungs === undefined && given.length > 0 ? { customRungs: given } : {};
}

/** Warns of custom rungs that the program has added since the run began, which the run does not use. */
export function unusedRungWarnings({ custom }: Parts, kept: Config, typed: Config): string[] {
  if (kept.customRungs === undefined || typed.customRungs !== undefined) return [];
  return [...(custom?.rungs.keys() ?? [])]
    .filter((name) => !kept.customRungs?.includes(name))
    .map(
      (name) =>
        `The run keeps its earlier custom rungs, and ${name} is not one. \`customRungs\` replaces them.`,
    );
}

export function agentsOf({ custom }: Pick<Parts, "custom">): AgentCatalog {
  return (choice) =>
    (choice.kind === "provider" && custom?.agents.get(choice.name)?.(choice.model)) ||
    agentFor(choice);
}

export function verifierOf(parts: Parts): Verifier {
  return {
    ...verifier,
    run: (command, call) =>
      isCustomRung(command)
        ? rungNamed(parts, customRungName(command))(call)
        : verifier.run(command, call),
  };
}

/** A run never goes on without a rung that it had, or with less of a sandbox than it asks for. */
export function assertCustomRuns(
  parts: Parts,
  config: Config,
  agents: readonly AgentChoice[],
): void {
  const { customRungs = [], sandbox, remote } = config;
  for (const name of customRungs) rungNamed(parts, name);
  const hasAgent = agents.some(
    (choice) => choice.kind === "provider" && parts.custom?.agents.has(choice.name),
  );
  if (!(sandbox || remote) || (!hasAgent && customRungs.length === 0)) return;
  throw new PawlError(
    "usage",
    `A custom agent or rung runs inside your program, so it cannot run ${remote ? "on a worker" : "in the sandbox"}.`,
    "Make it a command, with `agentCommand` or `ladder`.",
  );
}

function rungNamed({ custom }: Parts, name: string): (call: CommandCall) => Promise<CommandFacts> {
  const rung = custom?.rungs.get(name);
  if (rung) return rung;
  throw new PawlError(
    "usage",
    `The run has the custom rung ${name}, which only a program that gives it to openHost can climb.`,
    "Go on from that program. `pawl run --reset-flags` goes on without the rung.",
  );
}
