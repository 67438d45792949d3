import { isSettled, priceOf, type PreparedRun, type RunSettings } from "@pawl/engine";
import { labelOf, type AgentCatalog, type AgentChoice } from "@pawl/engine/ports";
import { PawlError } from "@pawl/errors";
import type { PlanTask } from "@pawl/plan";
import type { Environment } from "@pawl/process";
import { inheritedEnvironment } from "@pawl/runner";

/** Every agent that these tasks may come to call. */
export function agentsInUse(
  settings: RunSettings,
  tasks: readonly (PlanTask | undefined)[],
): AgentChoice[] {
  const { agentsFor, attempts } = settings;
  const kinds = new Map(
    tasks.map((task) => [`${task?.agent} ${task?.model} ${task?.attempts}`, task]),
  );
  const choices = [...kinds.values()].flatMap((task) => [
    ...Array.from({ length: Math.min(task?.attempts ?? attempts, 20) }, (_, failures) =>
      agentsFor("work", task, failures),
    ),
    task && settings.notesBy(task) === "agent" ? agentsFor("note", task) : [],
    settings.review ? agentsFor("review", task) : [],
    settings.judge ? agentsFor("judge", task) : [],
  ]);
  return [...new Map(choices.flat().map((choice) => [describeAgent(choice), choice])).values()];
}

export function agentsOfRun({ settings, tasks }: PreparedRun): AgentChoice[] {
  const open = tasks.filter((task) => !isSettled(task)).map((task) => task.spec);
  return agentsInUse(settings, open);
}

/** A plan that is edited during a run may name an agent that the start never saw. */
export function measuredAgents(
  settings: RunSettings,
  agentFor: AgentCatalog,
): RunSettings["agentsFor"] {
  return (...call) => {
    const choices = settings.agentsFor(...call);
    for (const choice of choices) assertMeasurable(settings, choice, agentFor);
    return choices;
  };
}

/** Refuses a cap on cost or tokens for an agent whose calls cannot be counted against it. */
function assertMeasurable(
  { budget, prices }: RunSettings,
  choice: AgentChoice,
  agentFor: AgentCatalog,
): void {
  if ((budget.maxCost ?? budget.maxTokens) === undefined) return;
  const { reports } = agentFor(choice).traits;
  const label = labelOf(choice);
  const flag = budget.maxCost === undefined ? "--max-tokens" : "--max-cost";
  if (reports === "nothing") {
    throw new PawlError(
      "usage",
      `${flag} cannot be measured: ${describeAgent(choice)} reports neither tokens nor cost.`,
      "Bound the run with -n or --max-duration instead. --reset-flags drops a cap that was kept.",
    );
  }
  if (reports === "tokens" && budget.maxCost !== undefined && !priceOf(prices, label)) {
    throw new PawlError(
      "usage",
      `--max-cost cannot be measured: ${label} reports no cost, and has no price to estimate it from.`,
      `Add "prices": {${JSON.stringify(label)}: {"input": …, "cached": …, "output": …}} to pawl.config.json, in dollars per million tokens, or use --max-tokens.`,
    );
  }
}

/** A key in the environment can move the bill from a subscription to an account. */
export function billingVariables(
  choices: readonly AgentChoice[],
  settings: RunSettings,
  env: Environment,
  agentFor: AgentCatalog,
): string[] {
  const names = choices.flatMap((choice) => {
    const { traits } = agentFor(choice);
    const inherited = inheritedEnvironment(env, settings, traits);
    const renamed = traits.forgeTokenVariable && inherited[traits.forgeTokenVariable];
    return traits.billingVariables.filter(
      (name) => env[name] && (inherited[name] || env[name] === renamed),
    );
  });
  return [...new Set(names)];
}

export function describeAgent(choice: AgentChoice): string {
  if (choice.kind === "command") return choice.command;
  return choice.model === undefined ? choice.name : `${choice.name} (${choice.model})`;
}
