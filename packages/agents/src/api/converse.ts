import type { AgentEnding } from "@pawl/engine";
import type { LanguageModel, ModelMessage, ToolResultPart } from "ai";
import type { Assignment } from "../bridge/protocol.ts";
import type { Reporter } from "../bridge/reporter.ts";
import { ask, type Answer, type ToolCall } from "./ask.ts";
import { classify } from "./classify.ts";
import { instructions } from "./instructions.ts";
import { UsageMeter } from "./meter.ts";
import type { Tool, Workplace } from "./tools/tool.ts";
import { toolsFor } from "./tools/toolbox.ts";
import { trimOldOutput } from "./trim.ts";

const mostSteps = 200;

/** Asks the model and runs the tools it calls, until it calls none. */
export async function converse(
  model: LanguageModel,
  { prompt, readOnly, allowance }: Assignment,
  workplace: Workplace,
  reporter: Reporter,
): Promise<AgentEnding> {
  const tools = toolsFor(readOnly);
  const system = instructions(workplace.root, readOnly);
  const messages: ModelMessage[] = [{ role: "user", content: prompt }];
  const meter = new UsageMeter();

  for (let step = 0; step < mostSteps; step++) {
    if (meter.tokens >= (allowance?.tokens ?? Infinity)) return { kind: "budget" };
    // The engine waits out a failure, but with a new conversation. One under way is worth a retry.
    const maxRetries = step === 0 ? 0 : 2;
    const answer = await ask({ model, system, messages, tools, maxRetries }, reporter);
    if (answer.usage !== undefined) reporter.usage(meter.add(answer.usage));
    const ending = endingOf(answer);
    if (ending !== null) return ending;

    const results: ToolResultPart[] = [];
    for (const call of answer.calls) results.push(await perform(call, tools, workplace, reporter));
    messages.push(...answer.messages, { role: "tool", content: results });
    trimOldOutput(messages);
  }
  return { kind: "failed", reason: `The model had not finished after ${mostSteps} steps` };
}

function endingOf({ error, finishReason, calls }: Answer): AgentEnding | null {
  if (error !== undefined) return classify(error, Date.now());
  if (finishReason === undefined) {
    return { kind: "outage", reason: "The model's answer broke off before its end" };
  }
  if (calls.length > 0) return null;
  return finishReason === "stop" || finishReason === "tool-calls"
    ? { kind: "finished" }
    : { kind: "failed", reason: `The model stopped early: ${finishReason}` };
}

/** A tool's failure goes back to the model, which can try another way. */
async function perform(
  { toolCallId, toolName, input }: ToolCall,
  tools: Tool[],
  workplace: Workplace,
  reporter: Reporter,
): Promise<ToolResultPart> {
  const result = (type: "text" | "error-text", value: string): ToolResultPart => {
    reporter.note(value);
    return { type: "tool-result", toolCallId, toolName, output: { type, value } };
  };
  try {
    const tool = tools.find(({ name }) => name === toolName);
    if (tool === undefined) {
      throw new Error(`There is no ${toolName}. Use ${tools.map(({ name }) => name).join(", ")}.`);
    }
    const { detail, run } = tool.prepare(input);
    reporter.tool(toolName, detail);
    return result("text", await run(workplace));
  } catch (error) {
    return result("error-text", error instanceof Error ? error.message : String(error));
  }
}
