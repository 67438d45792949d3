import type { Environment } from "@pawl/process";
import { withoutGitLocation } from "../git/git.ts";
import type { AgentTraits } from "../ports/agent.ts";
import type { Workspace } from "../ports/runner.ts";

/** They can push and merge, and only Pawl is to move a branch. */
const usuallyDropped = [
  "GH_TOKEN",
  "GITHUB_TOKEN",
  "GH_ENTERPRISE_TOKEN",
  "GITHUB_ENTERPRISE_TOKEN",
];

/** What an agent inherits of the user's environment; without `agent`, what setup and rungs do. */
export function inheritedEnvironment(
  env: Environment,
  { env: { pass, drop } }: Pick<Workspace, "env" | "sandbox">,
  agent?: AgentTraits,
): Environment {
  const isInherited = (name: string): boolean =>
    isAmong(pass, name) ||
    (!isAmong(drop, name) &&
      (!usuallyDropped.includes(name) || Boolean(agent?.billingVariables.includes(name))));
  return Object.fromEntries(
    Object.entries(withoutGitLocation(env)).filter(([name]) => isInherited(name)),
  );
}

function isAmong(patterns: readonly string[], name: string): boolean {
  return patterns.some((pattern) => new RegExp(`^${pattern.replaceAll("*", ".*")}$`).test(name));
}
