import type { AgentEnding } from "@pawl/engine";
import type { ModelMessage, ToolResultPart } from "ai";
import type { BridgeRequest } from "../bridge/protocol.ts";
import type { Reporter } from "../bridge/reporter.ts";
import type { ToolCall } from "./ask.ts";
import { cutOff, readFinalAnswer } from "./final-answer.ts";
import { instructions } from "./instructions.ts";
import type { ModelClient } from "./model-client.ts";
import type { Tool, ToolContext } from "./tools/tool.ts";
import { toolsFor } from "./tools/toolbox.ts";
import { trimOldOutput } from "./trim.ts";

const mostSteps = 200;
const mostMistakesInARow = 4;

/** Asks the model and runs the tools it calls, until it gives a report and calls none. */
export async function converse(
  client: ModelClient,
  { prompt, readOnly }: BridgeRequest,
  context: ToolContext,
  reporter: Reporter,
): Promise<AgentEnding> {
  const tools = toolsFor(readOnly);
  const system = instructions(context.root, readOnly);
  const messages: ModelMessage[] = [{ role: "user", content: prompt }];
  let mistakes = 0;

  for (let step = 0; step < mostSteps; step++) {
    const answer = await client.ask({ system, messages, tools });
    if ("kind" in answer) return answer;

    const isCut = answer.finishReason === "length";
    const calls = answer.calls.filter(({ invalid }) => !(isCut && invalid));
    if (calls.length > 0) {
      mistakes = 0;
      const results: ToolResultPart[] = [];
      for (const call of calls) results.push(await perform(call, tools, context, reporter));
      messages.push(...withOnly(calls, answer.messages), { role: "tool", content: results });
      trimOldOutput(messages);
      if (isCut) messages.push({ role: "user", content: cutOff.advice });
      continue;
    }

    const verdict = readFinalAnswer(answer);
    if ("kind" in verdict) return verdict;
    if (++mistakes === mostMistakesInARow) {
      return { kind: "failed", reason: `The model ${verdict.fault}, ${mistakes} times in a row` };
    }
    reporter.note(verdict.advice);
    // The services refuse a message with nothing in it.
    if (answer.hasText) messages.push(...withOnly([], answer.messages));
    messages.push({ role: "user", content: verdict.advice });
  }
  return { kind: "failed", reason: `The model had not finished after ${mostSteps} steps` };
}

/** Leaves out the other calls, since each one that is sent back needs a result. */
function withOnly(calls: ToolCall[], messages: ModelMessage[]): ModelMessage[] {
  const ids = new Set(calls.map(({ toolCallId }) => toolCallId));
  return messages.map((message) =>
    message.role === "assistant" && typeof message.content !== "string"
      ? {
          ...message,
          content: message.content.filter(
            (part) => part.type !== "tool-call" || ids.has(part.toolCallId),
          ),
        }
      : message,
  );
}

/** A tool's failure goes back to the model, which can try another way. */
async function perform(
  { toolCallId, toolName, input }: ToolCall,
  tools: Tool[],
  context: ToolContext,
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
    // A command has a timeout of its own.
    reporter.busy(true);
    reporter.tool(toolName, detail);
    return result("text", await run(context));
  } catch (error) {
    return result("error-text", error instanceof Error ? error.message : String(error));
  } finally {
    reporter.busy(false);
  }
}
