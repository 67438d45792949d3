import { finiteAmong, purposeOf, type Running } from "../pending-work.ts";
import type { CopilotEvent, ToolEnd, ToolStart } from "./events.ts";

/** A sub-agent's own events show whether it is at work. */
const waitsForAgent = ["task", "read_agent"];

interface Shell extends Running {
  /** Copilot does not wait for a detached command. */
  isDetached: boolean;
}

/**
 * Copilot's tools at work, and what it has in the background. After a turn it waits for that, even
 * for a server, and takes another turn. After ten minutes it gives up, and exits as if all were well.
 */
export class CopilotWork {
  readonly #tools = new Map<string | undefined, ToolStart>();
  readonly #shells = new Map<unknown, Shell>();
  readonly #subAgents = new Map<string | undefined, string>();
  #isBetweenTurns = false;
  #hasGivenUp = false;

  get isBusy(): boolean {
    return (
      [...this.#tools.values()].some(({ toolName }) => !waitsForAgent.includes(toolName)) ||
      (this.#isBetweenTurns && this.#awaited.length > 0)
    );
  }

  /** Its turn is over, and it is waiting for nothing but servers. */
  get waitsOnlyForServers(): boolean {
    const awaited = this.#awaited;
    return (
      this.#isBetweenTurns &&
      this.#subAgents.size === 0 &&
      awaited.length > 0 &&
      awaited.every(({ command }) => purposeOf(command) === "server")
    );
  }

  /** What its exit cuts off. */
  get pending(): string[] {
    const shells = [...this.#shells.values()];
    if (!this.#hasGivenUp) return finiteAmong(shells.filter(({ isDetached }) => isDetached));
    if (this.#awaited.length + this.#subAgents.size === 0) return ["its work in the background"];
    return [...finiteAmong(shells), ...this.#subAgents.values()];
  }

  get #awaited(): Shell[] {
    return [...this.#shells.values()].filter(({ isDetached }) => !isDetached);
  }

  read(event: CopilotEvent): void {
    if (event.type === "tool.execution_start") this.#start(event.data);
    else if (event.type === "tool.execution_complete") this.#complete(event.data);
    else if (event.type === "assistant.idle" || event.type === "assistant.turn_start") {
      if (event.agentId === undefined) this.#isBetweenTurns = event.type === "assistant.idle";
    } else if (event.type === "subagent.started") {
      const { toolCallId, agentDescription = "with no name" } = event.data;
      this.#subAgents.set(toolCallId, `the sub-agent "${agentDescription}"`);
    } else if (event.type === "subagent.completed" || event.type === "subagent.failed") {
      this.#subAgents.delete(event.data.toolCallId);
    } else if (event.type === "system.notification") {
      // Copilot is about to take a turn to handle the notification.
      this.#isBetweenTurns = false;
      const { type, shellId } = event.data.kind;
      if (/^shell_\w*completed$/.test(type)) this.#shells.delete(shellId);
    } else if (event.type === "session.warning") {
      this.#hasGivenUp ||= /background_\w*timeout/.test(event.data.warningType);
    }
  }

  #start(tool: ToolStart): void {
    this.#tools.set(tool.toolCallId, tool);
    if (tool.toolName !== "bash") return;
    for (const shell of this.#shells.values()) shell.isFollowed = true;
  }

  #complete({ toolCallId, shellExecution, result }: ToolEnd): void {
    const tool = this.#tools.get(toolCallId);
    this.#tools.delete(toolCallId);
    if (tool === undefined) return;

    const { command, shellId, detach } = tool.arguments;
    if (shellExecution?.exitCode !== undefined || tool.toolName === "stop_bash") {
      this.#shells.delete(shellId);
      return;
    }
    const id = /<command [^<>]*shellId: ([^\s>]+)/.exec(result?.content ?? "")?.[1];
    if (id === undefined || typeof command !== "string") return;
    // An agent that detaches a command means it to outlast the session.
    this.#shells.set(id, { command, isDetached: detach === true, isFollowed: detach === true });
  }
}
