import {
  streamText,
  type LanguageModel,
  type LanguageModelUsage,
  type ModelMessage,
  type ToolSet,
} from "ai";
import type { Reporter } from "../bridge/reporter.ts";
import type { Tool } from "./tools/tool.ts";

export interface Question {
  model: LanguageModel;
  system: string;
  messages: ModelMessage[];
  tools: Tool[];
  maxOutputTokens: number | undefined;
}

export interface ToolCall {
  toolCallId: string;
  toolName: string;
  input: unknown;
  /** Its arguments are not what the tool takes, or not JSON at all. */
  invalid?: boolean;
}

export interface Answer {
  /** What the model said, in the form in which it must be sent back. */
  messages: ModelMessage[];
  calls: ToolCall[];
  hasText: boolean;
  /** Missing if the stream ended early. */
  finishReason?: string;
  usage?: LanguageModelUsage;
  error?: unknown;
}

/** Makes one request, and never throws. It runs no tool, so the usage is known before a tool can hang. */
export async function ask(question: Question, reporter: Reporter): Promise<Answer> {
  const answer: Answer = { messages: [], calls: [], hasText: false };
  try {
    const result = start(question);
    for await (const part of result.fullStream) {
      reporter.alive();
      if (part.type === "text-delta") {
        reporter.text(part.text);
        answer.hasText ||= part.text.trim() !== "";
      } else if (part.type === "tool-call") answer.calls.push(part);
      else if (part.type === "error") answer.error ??= part.error;
      else if (part.type === "finish-step") {
        answer.usage = part.usage;
        answer.finishReason =
          part.finishReason === "other" || part.finishReason === "error"
            ? part.rawFinishReason
            : part.finishReason;
      }
    }
    const { messages } = await result.response;
    answer.messages = messages.filter(({ role }) => role === "assistant");
  } catch (error) {
    answer.error ??= error;
  }
  reporter.flush();
  return answer;
}

function start({ tools, messages, ...rest }: Question): ReturnType<typeof streamText> {
  return streamText<ToolSet>({
    ...rest,
    messages: withCacheMarks(messages),
    tools: Object.fromEntries(
      tools.map(({ name, description, schema }) => [name, { description, inputSchema: schema }]),
    ),
    // The SDK's own retries do not cover a stream that fails once it has begun.
    maxRetries: 0,
    providerOptions: { openai: { store: false } },
    // Pings and some models' thinking show only as raw chunks, and they are signs of life.
    includeRawChunks: true,
    // Errors are read from the stream. By default they would be printed too.
    onError() {},
  });
}

/** Anthropic caches only up to a mark. The other vendors cache by themselves. */
function withCacheMarks(messages: ModelMessage[]): ModelMessage[] {
  const providerOptions = { anthropic: { cacheControl: { type: "ephemeral" } } };
  return messages.map((message, index) =>
    index === 0 || index === messages.length - 1 ? { ...message, providerOptions } : message,
  );
}
