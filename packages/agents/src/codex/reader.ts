import {
  unknownUsage,
  type Activity,
  type AgentEnding,
  type Session,
  type Usage,
} from "@pawl/engine/ports";
import { LongAnswer } from "../long-answer.ts";
import { endingWith, finiteAmong, type Running } from "../pending-work.ts";
import type { Stall, StreamReader } from "../provider.ts";
import { usageSince, withCacheApart } from "../usage.ts";
import { classify } from "./classify.ts";
import { codexEvent, type Item, type TurnUsage } from "./events.ts";

/** Codex itself would wait for the network for ever. */
const mostNetworkWaits = 3;
/** How long it may be silent after a 429. It sleeps for as long as it is told, and does not say. */
const longestSleepMs = 180_000;

export class CodexReader implements StreamReader {
  ending: AgentEnding | null = null;
  isFutile = false;
  stall: Stall | null = null;
  message = "";
  usage: Usage = unknownUsage;
  /** An item may come twice: when it starts and when it is complete. */
  readonly #shown = new Set<string>();
  readonly #work = new CodexWork();
  readonly #answer = new LongAnswer();
  #networkWaits = 0;
  session: Session | null = null;
  readonly #resumed: Session | undefined;

  constructor(resumed?: Session) {
    this.#resumed = resumed;
  }

  get isBusy(): boolean {
    return this.#work.isBusy || this.#answer.isArriving;
  }

  read(json: unknown): Activity[] {
    this.#answer.heard();
    const event = this.isFutile ? undefined : codexEvent.safeParse(json).data;
    if (event === undefined) return [];
    this.stall = null;
    if (event.type !== "error") this.#networkWaits = 0;
    switch (event.type) {
      case "thread.started":
        if (event.thread_id)
          this.session = { id: event.thread_id, contextTokens: null, total: unknownUsage };
        return [];
      case "item.started":
        if (event.item) this.#work.start(event.item);
        return event.item?.type === "command_execution" ? this.#readItem(event.item) : [];
      case "item.completed":
        if (event.item) this.#work.complete(event.item);
        return event.item ? this.#readItem(event.item) : [];
      case "error":
        return this.#readError(event.message);
      case "turn.completed":
        this.ending = endingWith(this.#work.pending, "Codex");
        return event.usage ? this.#readTotal(normalised(event.usage)) : [];
      case "turn.failed":
        this.ending = classify(event.error.message, Date.now());
        return [];
    }
  }

  /** Codex counts from the start of the session, not of the call. */
  #readTotal(total: Usage): Activity[] {
    const resumed = this.#resumed;
    this.usage =
      resumed && resumed.id === this.session?.id ? usageSince(resumed.total, total) : total;
    this.session &&= { ...this.session, total };
    return [{ kind: "usage", usage: this.usage }];
  }

  #readItem(item: Item): Activity[] {
    if (this.#shown.has(item.id)) return [];
    this.#shown.add(item.id);
    if (item.type === "agent_message") this.message = item.text;
    return [activityOf(item)];
  }

  /** An error is not the end: Codex tries again, and says `turn.failed` when it gives up. */
  #readError(error: string): Activity[] {
    if (!error.startsWith("Reconnecting")) return [];
    const ending = classify(error, Date.now());
    if (error.includes("waiting for network")) this.#networkWaits += 1;
    if (ending.kind === "rate-limit") this.stall = { afterMs: longestSleepMs, ending };
    // If no work would be lost, Pawl ends the call and waits itself, since it may have a fallback agent.
    const isLimitedAtStart = ending.kind === "rate-limit" && this.#shown.size === 0;
    if (isLimitedAtStart || this.#networkWaits >= mostNetworkWaits) {
      this.isFutile = true;
      this.ending = ending;
    }
    return [{ kind: "text", text: error }];
  }
}

function activityOf(item: Item): Activity {
  switch (item.type) {
    case "agent_message":
      return { kind: "text", text: item.text };
    case "command_execution":
      return { kind: "tool", tool: "Shell", detail: item.command };
    case "file_change":
      return { kind: "tool", tool: "Edit", detail: item.changes.map(({ path }) => path).join(" ") };
    case "mcp_tool_call":
      return { kind: "tool", tool: item.server, detail: item.tool };
    case "web_search":
      return { kind: "tool", tool: "Search", detail: item.query };
    case "collab_tool_call":
      return { kind: "tool", tool: "Agent", detail: item.tool };
  }
}

function normalised({ input_tokens, cached_input_tokens, output_tokens }: TurnUsage): Usage {
  // Codex gives zeros when its model server reported nothing.
  if (input_tokens + output_tokens === 0) return unknownUsage;
  return withCacheApart(input_tokens, cached_input_tokens, output_tokens);
}

const atWork = ["pending_init", "running"];

/** The work that Codex has started and not finished. Codex kills all of it when its turn ends. */
class CodexWork {
  /** A command stays an open item while the model goes on to other things. */
  readonly #commands = new Map<string, Running>();
  readonly #otherTools = new Set<string>();
  readonly #subAgents = new Set<string>();

  get isBusy(): boolean {
    return this.#otherTools.size > 0 || finiteAmong(this.#commands.values()).length > 0;
  }

  get pending(): string[] {
    const subAgents = [...this.#subAgents].map((id) => `the sub-agent ${id}`);
    return [...finiteAmong(this.#commands.values()), ...subAgents];
  }

  start(item: Item): void {
    // If the model goes on working it gets the sub-agents' answers, and no event reports that.
    if (item.type !== "collab_tool_call") this.#subAgents.clear();
    if (item.type !== "command_execution") return void this.#otherTools.add(item.id);
    for (const earlier of this.#commands.values()) earlier.isFollowed = true;
    this.#commands.set(item.id, { command: item.command, isFollowed: false });
  }

  complete(item: Item): void {
    this.#commands.delete(item.id);
    this.#otherTools.delete(item.id);
    if (item.type !== "collab_tool_call" || item.status === "failed") return;

    const { tool, receiver_thread_ids: ids, agents_states: states } = item;
    // The newer tools say neither whom they waited for nor what came of it.
    if (tool === "wait" && ids.length === 0) this.#subAgents.clear();
    for (const id of ids) {
      const status = states[id]?.status;
      const isAtWork = status === undefined ? tool === "spawn_agent" : atWork.includes(status);
      if (isAtWork && tool !== "close_agent") this.#subAgents.add(id);
      else this.#subAgents.delete(id);
    }
  }
}
