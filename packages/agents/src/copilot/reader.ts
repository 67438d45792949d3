import { unknownUsage, type Activity, type AgentEnding, type Usage } from "@pawl/engine";
import { howItAnswered } from "../http-ending.ts";
import type { Exit, StreamReader } from "../provider.ts";
import { toolActivity } from "../tool-activity.ts";
import { classify } from "./classify.ts";
import { copilotEvent, type SessionError } from "./events.ts";
import { usageIn } from "./usage.ts";

export class CopilotReader implements StreamReader {
  ending: AgentEnding | null = null;
  /** Its own retries end within half a minute. */
  readonly isFutile = false;
  message = "";
  usage: Usage = unknownUsage;
  #error: SessionError | null = null;
  #isUnreachable = false;
  #hasNoLogin = false;

  read(json: unknown): Activity[] {
    const event = copilotEvent.safeParse(json).data;
    switch (event?.type) {
      case "assistant.message": {
        const { content, parentToolCallId } = event.data;
        if ((event.agentId ?? parentToolCallId) === undefined) this.message = content;
        this.#error = null;
        this.#isUnreachable = false;
        return content === "" ? [] : [{ kind: "text", text: content }];
      }
      case "tool.execution_start":
        return [toolActivity(event.data.toolName, event.data.arguments)];
      case "model.call_failure": {
        const { statusCode, failureKind } = event.data;
        this.#isUnreachable = failureKind === "transport";
        const problem = howItAnswered(statusCode);
        return [{ kind: "text", text: `The API ${problem}.` }];
      }
      case "session.error":
        this.#error = event.data;
        return [];
      case "result":
        this.ending = event.exitCode === 0 ? { kind: "finished" } : this.#failure();
        return [];
      case undefined:
        return [];
    }
  }

  /** Without a login it exits before its first event. */
  readStderr(line: string): Activity[] {
    this.#hasNoLogin ||= /^(Error: )?No authentication information found/.test(line);
    return [];
  }

  readExit({ status, report }: Exit): Activity[] {
    if (status !== null && status !== 0) this.ending ??= this.#failure();
    this.usage = usageIn(report);
    return this.usage === unknownUsage ? [] : [{ kind: "usage", usage: this.usage }];
  }

  /** Null if it gave no cause, so that its stderr is shown instead. */
  #failure(): AgentEnding | null {
    if (this.#error !== null) return classify(this.#error, this.#isUnreachable);
    if (!this.#hasNoLogin) return null;
    const reason =
      "GitHub Copilot CLI is not signed in. Run `copilot login`, or set COPILOT_GITHUB_TOKEN.";
    return { kind: "sign-in", reason };
  }
}
