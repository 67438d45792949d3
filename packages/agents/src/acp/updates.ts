import type {
  PromptResponse,
  SessionUpdate,
  ToolCallUpdate,
  ToolKind,
} from "@agentclientprotocol/sdk";
import type { Usage } from "@pawl/engine/ports";
import { z } from "zod";
import type { Reporter } from "../bridge/reporter.ts";
import { finiteAmong } from "../pending-work.ts";

const count = z.number().nonnegative();
/** Not yet a stable part of the protocol, so the SDK does not check it. */
const withUsage = z.object({
  usage: z.object({
    inputTokens: count,
    outputTokens: count,
    totalTokens: count,
    cachedReadTokens: count.nullish(),
    cachedWriteTokens: count.nullish(),
  }),
});

/** Turns a session's updates into activities. */
export class Updates {
  readonly #reporter: Reporter;
  readonly #toolKinds = new Map<string, ToolKind>();
  /** The tool calls that have not ended. */
  readonly #open = new Map<string, { title: string; isRunning: boolean; isFollowed: boolean }>();
  /** The tool calls that the model may still be waiting for. */
  readonly #awaited = new Set<string>();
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
      // Not every agent reports the end of every call.
      this.#awaited.clear();
      this.#reporter.busy(false);
    } else if (update.sessionUpdate === "tool_call") {
      const kind = update.kind ?? "other";
      this.#toolKinds.set(update.toolCallId, kind);
      for (const earlier of this.#open.values()) earlier.isFollowed ||= kind === "execute";
      this.#open.set(update.toolCallId, { title: "", isRunning: false, isFollowed: false });
      this.#awaited.add(update.toolCallId);
      this.#follow(update);
      this.#reporter.tool(kind, update.title);
    } else if (update.sessionUpdate === "tool_call_update") {
      this.#follow(update);
    } else if (update.sessionUpdate === "usage_update" && update.cost?.currency === "USD") {
      this.#count({ costUsd: update.cost.amount });
    }
  }

  /** The commands that the agent says are still running, but for servers. */
  get pending(): string[] {
    const running = [...this.#open].filter(
      ([id, { isRunning }]) => isRunning && this.#toolKinds.get(id) === "execute",
    );
    return finiteAmong(
      running.map(([, { title, isFollowed }]) => ({ command: title, isFollowed })),
    );
  }

  /** A request for permission need not repeat what the tool call said. */
  kindOf({ kind, toolCallId }: ToolCallUpdate): ToolKind {
    return kind ?? this.#toolKinds.get(toolCallId) ?? "other";
  }

  settle(response: PromptResponse): void {
    const tokens = tokensIn(response);
    if (tokens !== null) this.#count(tokens);
  }

  #follow({ toolCallId, status, title }: ToolCallUpdate): void {
    const call = this.#open.get(toolCallId);
    if (status === "completed" || status === "failed") {
      this.#open.delete(toolCallId);
      this.#awaited.delete(toolCallId);
    } else if (call !== undefined) {
      call.title = title ?? call.title;
      call.isRunning ||= status === "in_progress";
    }
    this.#reporter.busy(this.#awaited.size > 0);
  }

  #count(news: Partial<Usage>): void {
    this.#usage = { ...this.#usage, ...news };
    this.#reporter.usage(this.#usage);
  }
}

/** The tokens in the response to a prompt, if it has any. */
function tokensIn(response: unknown): Omit<Usage, "costUsd"> | null {
  const usage = withUsage.safeParse(response).data?.usage;
  if (usage === undefined) return null;
  const { inputTokens, outputTokens, totalTokens } = usage;
  const [read, written] = [usage.cachedReadTokens ?? 0, usage.cachedWriteTokens ?? 0];
  // Agents differ on whether their input includes the cache. Their total tells which.
  const isApart = inputTokens < read || totalTokens >= inputTokens + outputTokens + read + written;
  return {
    inputTokens: isApart ? inputTokens + written : inputTokens - read,
    cachedTokens: usage.cachedReadTokens ?? null,
    outputTokens,
  };
}
