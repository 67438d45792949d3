import { messageTail, printable, shortReason } from "@pawl/agents";
import {
  unknownUsage,
  type Agent,
  type AgentCall as EngineCall,
  type AgentEnding,
  type AgentResult,
  type Usage,
} from "@pawl/engine/ports";
import { superviseFunction, type ProcessEnding } from "@pawl/process";
import { brief } from "./arguments.ts";
import type { AgentAnswer, AgentCall, CustomAgent } from "./custom.ts";
import { runaway } from "./runaway.ts";

/** A function behind the engine's agent port. */
export function asAgent(name: string, agent: CustomAgent, model: string | undefined): Agent {
  async function run({
    prompt,
    cwd,
    env,
    supervision,
    onActivity,
  }: EngineCall): Promise<AgentResult> {
    const { secrets = [] } = supervision;
    const about = {
      role: env.PAWL_ROLE as AgentCall["role"],
      taskId: env.PAWL_TASK_ID ?? "",
      attempt: Number(env.PAWL_ATTEMPT),
    };
    const outcome = await superviseFunction(
      {
        env,
        supervision,
        onLine: (text) => onActivity(printable({ kind: "text", text }, secrets)),
      },
      async (context) => answerOf(await agent({ ...context, ...about, prompt, cwd, model })),
    );
    const unfinished = (ending: AgentEnding): AgentResult => ({
      ending,
      message: "",
      usage: unknownUsage,
    });
    switch (outcome.kind) {
      case "runaway":
        throw runaway(`agent ${name}`);
      case "stopped":
        return unfinished(endingOf(outcome.ending));
      case "threw":
        return unfinished({ kind: "failed", reason: shortReason(String(outcome.error), secrets) });
      case "returned": {
        const { message, usage } = outcome.value;
        return {
          ending: { kind: "finished" },
          message: messageTail(message, secrets),
          usage: usageOf(usage),
        };
      }
    }
  }

  return {
    // If the function reports no cost after all, the run says that it cannot keep its cost cap.
    traits: {
      reports: "cost",
      billingVariables: [],
      needs: () => ({ variables: [], domains: [], state: [] }),
    },
    assertInstalled: async () => {},
    run,
  };
}

/** A message that is not a string is an error and not ignored, since it may hold a tag such as BLOCKED. */
function answerOf(value: Awaited<ReturnType<CustomAgent>>): Required<AgentAnswer> {
  const answer: AgentAnswer = typeof value === "string" ? { message: value } : (value ?? {});
  const message: unknown = answer.message ?? "";
  if (typeof message !== "string")
    throw new TypeError(`The agent's message must be a string, not ${brief(message)}.`);
  return { message, usage: answer.usage ?? {} };
}

function endingOf({ kind }: ProcessEnding): AgentEnding {
  return { kind: kind === "timed-out" ? "time-box" : kind === "idle" ? "idle" : "interrupted" };
}

function usageOf({
  inputTokens,
  cachedTokens,
  outputTokens,
  costUsd,
}: Required<AgentAnswer>["usage"]): Usage {
  const known = (value = NaN): number | null =>
    Number.isFinite(value) && value >= 0 ? value : null;
  return {
    inputTokens: known(inputTokens),
    cachedTokens: known(cachedTokens ?? (inputTokens === undefined ? undefined : 0)),
    outputTokens: known(outputTokens),
    costUsd: known(costUsd),
  };
}
