import type {
  PromptResponse,
  SessionUpdate,
  ToolCallUpdate,
  ToolKind,
} from "@agentclientprotocol/sdk";
import type { Usage } from "@pawl/engine";
import type { Reporter } from "../bridge/reporter.ts";
import { tokensIn } from "./usage.ts";

/** Turns a session's updates into activities. */
export class Updates {
  readonly #reporter: Reporter;
  readonly #toolKinds = new Map<string, ToolKind>();
  #messageId: string | null | undefined;
  #usage: Usage = { inputTokens: null, cachedTokens: null, outputTokens: null, costUsd: null };

  constructor(reporter: Reporter) {
    this.#reporter = reporter;
  }

  take(update: SessionUpdate): void {
    if (update.sessionUpdate === "agent_message_chunk" && update.content.type === "text") {
      if (update.messageId !== this.#messageId) this.#reporter.flush();
      this.#messageId = update.messageId;
      this.#reporter.text(update.content.text);
    } else if (update.sessionUpdate === "tool_call") {
      const kind = update.kind ?? "other";
      this.#toolKinds.set(update.toolCallId, kind);
      this.#reporter.tool(kind, update.title);
    } else if (update.sessionUpdate === "usage_update" && update.cost?.currency === "USD") {
      this.#count({ costUsd: update.cost.amount });
    }
  }

  /** A request for permission need not repeat what the tool call said. */
  kindOf({ kind, toolCallId }: ToolCallUpdate): ToolKind {
    return kind ?? this.#toolKinds.get(toolCallId) ?? "other";
  }

  settle(response: PromptResponse): void {
    const tokens = tokensIn(response);
    if (tokens !== null) this.#count(tokens);
  }

  #count(news: Partial<Usage>): void {
    this.#usage = { ...this.#usage, ...news };
    this.#reporter.usage(this.#usage);
  }
}
