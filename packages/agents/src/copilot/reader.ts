import { unknownUsage, type Activity, type AgentEnding, type Usage } from "@pawl/engine/ports";
import { z } from "zod";
import { count } from "../fields.ts";
import { endingWith } from "../pending-work.ts";
import type { Exit, StreamReader } from "../provider.ts";
import { howItAnswered, httpEnding, lastingRefusal } from "../service-errors.ts";
import { toolActivity } from "../tool-activity.ts";
import { withCacheApart } from "../usage.ts";
import { copilotEvent, type CopilotEvent, type SessionError } from "./events.ts";
import { CopilotWork } from "./work.ts";

const tokens = z.object({ inputTokens: count, cacheReadTokens: count, outputTokens: count });
const usageFile = z.object({ modelMetrics: z.record(z.string(), z.object({ usage: tokens })) });

const title = "GitHub Copilot CLI";

export class CopilotReader implements StreamReader {
  /** Its own retries end within half a minute. */
  readonly isFutile = false;
  message = "";
  usage: Usage = unknownUsage;
  #error: SessionError | null = null;
  #isUnreachable = false;
  #result: AgentEnding | null = null;
  /** Why it exits before its first event. */
  #refusal: AgentEnding | null = null;
  readonly #work = new CopilotWork();

  get ending(): AgentEnding | null {
    const isDone = this.#work.waitsOnlyForServers && this.#error === null;
    return this.#result ?? (isDone ? endingWith(this.#work.pending, title) : null);
  }

  get isBusy(): boolean {
    return this.#work.isBusy;
  }

  read(json: unknown): Activity[] {
    const event = copilotEvent.safeParse(json).data;
    if (event === undefined) return [];
    this.#work.read(event);
    return this.#readEvent(event);
  }

  #readEvent(event: CopilotEvent): Activity[] {
    switch (event.type) {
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
        this.#result =
          event.exitCode === 0 ? endingWith(this.#work.pending, title) : this.#failure();
        return [];
      default:
        return [];
    }
  }

  readStderr(line: string): Activity[] {
    if (/^(Error: )?No authentication information found/.test(line)) {
      const reason = `${title} is not signed in. Run \`copilot login\`, or set COPILOT_GITHUB_TOKEN.`;
      this.#refusal = { kind: "sign-in", reason };
    } else if (/^(Error: )?Model .* is not available/.test(line)) {
      this.#refusal = { kind: "no-model", reason: `${title}: ${line}` };
    }
    return [];
  }

  readExit({ status, report }: Exit): Activity[] {
    if (status !== null && status !== 0) this.#result ??= this.#failure();
    this.usage = usageIn(report);
    return this.usage === unknownUsage ? [] : [{ kind: "usage", usage: this.usage }];
  }

  /** Null if it gave no cause, so that its stderr is shown instead. */
  #failure(): AgentEnding | null {
    return this.#error === null ? this.#refusal : classify(this.#error, this.#isUnreachable);
  }
}

/** From the file of `--usage-output-file`: the events have no counts. */
function usageIn(report: unknown): Usage {
  const models = Object.values(usageFile.safeParse(report).data?.modelMetrics ?? {});
  const sum = (key: keyof z.infer<typeof tokens>): number =>
    models.reduce((total, { usage }) => total + usage[key], 0);
  if (sum("inputTokens") + sum("outputTokens") === 0) return unknownUsage;
  return withCacheApart(sum("inputTokens"), sum("cacheReadTokens"), sum("outputTokens"));
}

/** `isUnreachable`: the last request failed in transport, which the error itself does not say. */
function classify(
  { errorType, errorCode, message, statusCode }: SessionError,
  isUnreachable: boolean,
): AgentEnding {
  const reason = `GitHub Copilot CLI: ${message || errorType || "an error with no description"}`;
  const said = `${errorCode ?? ""} ${reason}`;
  if (errorType === "rate_limit" || errorCode === "session_quota_exceeded") {
    return httpEnding(429, reason, null, said);
  }
  if (errorType === "authentication") return httpEnding(401, reason, null, said);
  // A quota lasts a month, so it is not waited for like a rate limit.
  if (errorType === "authorization" || errorType === "quota") {
    return httpEnding(403, reason, null, said);
  }
  if (statusCode !== undefined) return httpEnding(statusCode, reason, null, said);
  const refusal = lastingRefusal(reason, said);
  if (refusal !== null) return refusal;
  return { kind: isUnreachable ? "outage" : "failed", reason };
}
