import { finiteAmong, type Running } from "../pending-work.ts";
import type { Item } from "./events.ts";

const atWork = ["pending_init", "running"];

/** The work that Codex has started and not finished. Codex kills all of it when its turn ends. */
export class CodexWork {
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
