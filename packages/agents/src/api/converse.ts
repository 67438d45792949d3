import type { AgentEnding } from "@pawl/engine/ports";
import type { ModelMessage, ToolResultPart } from "ai";
import type { BridgeRequest } from "../bridge/protocol.ts";
import type { Reporter } from "../bridge/reporter.ts";
import type { Answer, ToolCall } from "./ask.ts";
import type { ModelClient } from "./model-client.ts";
import type { Tool, ToolContext } from "./tools/tool.ts";
import { toolsFor } from "./tools/toolbox.ts";

/** What is wrong with an answer that the model can put right if it is told. */
interface Mistake {
  /** Completes "The model …". */
  fault: string;
  advice: string;
}

const cutOff: Mistake = {
  fault: "reached its output limit",
  advice:
    "Your reply reached the output limit and was cut off, so its last part had no effect. Send less at once: create a long file with its first part, and add the rest in further calls.",
};

const empty: Mistake = {
  fault: "gave an empty answer",
  advice: "Your reply was empty. Go on with the task, or give your final report if it is done.",
};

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

function instructions(root: string, readOnly: boolean): string {
  return [
    `You are a software engineer, working alone in the repository at ${root}.`,
    "Nobody will answer a question: decide for yourself, and carry on until the task is done.",
    "If the repository has an AGENTS.md or a CLAUDE.md, read it first and follow it.",
    readOnly
      ? "You can read and search, but change and run nothing."
      : "Read a file before you edit it, and run the project's checks before you finish.",
    "A reply without a tool call ends your work, so make it your final report.",
  ].join("\n");
}

/** What to make of a whole answer that calls no tool. */
function readFinalAnswer({ finishReason, hasText }: Answer): AgentEnding | Mistake {
  if (finishReason === "stop") return hasText ? { kind: "finished" } : empty;
  if (finishReason === "length") return cutOff;
  if (finishReason === "content-filter") {
    return { kind: "failed", reason: "The model's answer was refused by a content filter" };
  }
  // Some servers say this whenever tools were on offer.
  if (finishReason === "tool-calls" && hasText) return { kind: "finished" };
  return {
    fault: `stopped early (${finishReason})`,
    advice: `Your reply ended with ${finishReason}, and no tool was run. Make the call again, with arguments that are valid JSON.`,
  };
}

// In characters. Each trim spoils the prompt cache, so it is done seldom and cuts deep.
const trimAbove = 160_000;
const trimTo = 60_000;
const removed = "[Old output was removed. Call the tool again if you need it.]";

/** Blanks the oldest tool results in place. Those that the model has yet to see are spared. */
function trimOldOutput(messages: ModelMessage[]): void {
  const old = messages
    .slice(0, -1)
    .flatMap((message) => (message.role === "tool" ? message.content : []))
    .filter((part) => part.type === "tool-result");
  let size = old.reduce((total, result) => total + sizeOf(result), 0);
  if (size <= trimAbove) return;

  for (const result of old) {
    if (size <= trimTo) return;
    if (sizeOf(result) <= removed.length) continue;
    size -= sizeOf(result) - removed.length;
    result.output = { type: "text", value: removed };
  }
}

function sizeOf({ output }: ToolResultPart): number {
  return output.type === "text" || output.type === "error-text" ? output.value.length : 0;
}
