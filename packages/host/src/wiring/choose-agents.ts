import { isDeepStrictEqual } from "node:util";
import type { AgentChoice, AgentChoices, Role } from "@pawl/engine/ports";
import type { PlanTask } from "@pawl/plan";
import { layer, specOf, type Config } from "../config/index.ts";

/** Who makes a call: the run's agent, under the task's own and then the role's. Then the fallbacks. */
export function chooseAgents(
  config: Config,
  defaultAgent: string,
  role: Role,
  task?: Pick<PlanTask, "agent" | "model">,
  failures = 0,
): AgentChoices {
  const { review, roles, fallback = [] } = config;
  const run = layer({ agent: defaultAgent }, config);
  const chosen = layer(
    run,
    // A reviewer is the run's, whoever wrote the change.
    role === "review" ? {} : { agent: task?.agent, model: task?.model },
    specOf(roles?.[role]),
    role === "review" && typeof review !== "boolean" ? specOf(review) : {},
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
