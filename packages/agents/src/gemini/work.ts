import { finiteAmong } from "../pending-work.ts";
import type { ToolResult, ToolUse } from "./events.ts";

/** Gemini CLI's tools at work, and the commands that it has put in the background. */
export class GeminiWork {
  readonly #tools = new Map<string | undefined, ToolUse>();
  #unattended: string[] = [];

  get isBusy(): boolean {
    return this.#tools.size > 0;
  }

  /** No event reports the end of a background command, so this has only those that the agent never checked on. */
  get pending(): string[] {
    return finiteAmong(this.#unattended.map((command) => ({ command, isFollowed: false })));
  }

  start(use: ToolUse): void {
    this.#tools.set(use.tool_id, use);
    if (/shell|background/.test(use.tool_name) && use.parameters.is_background !== true) {
      this.#unattended = [];
    }
  }

  complete({ tool_id, output = "" }: ToolResult): void {
    const command = this.#tools.get(tool_id)?.parameters.command;
    this.#tools.delete(tool_id);
    if (typeof command === "string" && output.startsWith("Command moved to background")) {
      this.#unattended.push(command);
    }
  }
}
