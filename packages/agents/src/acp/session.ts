import { setImmediate } from "node:timers/promises";
import {
  client,
  methods,
  PROTOCOL_VERSION,
  RequestError,
  type ClientContext,
  type PermissionOption,
  type RequestPermissionOutcome,
  type StopReason,
  type Stream,
  type ToolKind,
} from "@agentclientprotocol/sdk";
import type { AgentEnding } from "@pawl/engine/ports";
import { z } from "zod";
import { asTask } from "../as-task.ts";
import type { BridgeRequest } from "../bridge/protocol.ts";
import type { Reporter } from "../bridge/reporter.ts";
import { endingWith } from "../pending-work.ts";
import { httpEnding } from "../service-errors.ts";
import { chooseModel, chooseReadOnlyMode } from "./settings.ts";
import { Updates } from "./updates.ts";

const authRequired = -32000;
const withStatus = z.object({ status: z.number().optional(), statusCode: z.number().optional() });

const earlyStops = new Map<StopReason, string>([
  ["refusal", "The model refused the task"],
  ["max_turn_requests", "The agent reached its limit of turns"],
  ["max_tokens", "The model reached its limit of tokens"],
]);

/** One prompt in a new session. Null if the agent hung up before it answered. */
export async function runSession(
  stream: Stream,
  request: BridgeRequest,
  reporter: Reporter,
): Promise<AgentEnding | null> {
  const updates = new Updates(reporter);
  try {
    return await client({ name: "pawl" })
      .onNotification(methods.client.session.update, ({ params }) => updates.take(params.update))
      .onRequest(methods.client.session.requestPermission, ({ params }) => ({
        outcome: answerPermission(
          params.options,
          updates.kindOf(params.toolCall),
          request.readOnly,
        ),
      }))
      .connectWith(stream, (agent) => converse(agent, request, updates));
  } catch (error) {
    if (error instanceof RequestError) return endingOfError(error);
    reporter.note(String(error));
    return null;
  }
}

async function converse(
  agent: ClientContext,
  { prompt, model, readOnly }: BridgeRequest,
  updates: Updates,
): Promise<AgentEnding> {
  const { protocolVersion, agentInfo } = await agent.request(methods.agent.initialize, {
    protocolVersion: PROTOCOL_VERSION,
    // The agent uses its own file and terminal tools.
    clientCapabilities: {},
  });
  if (protocolVersion !== PROTOCOL_VERSION) {
    const reason = `it speaks version ${protocolVersion} of the protocol, and Pawl version ${PROTOCOL_VERSION}`;
    return { kind: "missing", reason };
  }

  const cwd = process.cwd();
  const session = await agent.request(methods.agent.session.new, { cwd, mcpServers: [] });
  const refusal = model === undefined ? null : await chooseModel(agent, session, model);
  if (refusal !== null) return { kind: "no-model", reason: refusal };
  if (readOnly) await chooseReadOnlyMode(agent, session);

  const response = await agent.request(methods.agent.session.prompt, {
    sessionId: session.sessionId,
    prompt: [{ type: "text", text: asTask(prompt) }],
  });
  // The handlers of updates that came just before the response may not have run yet.
  await setImmediate();
  // OpenCode reports only its last request's tokens, which would be mistaken for the whole call's.
  if (agentInfo?.name !== "OpenCode") updates.settle(response);
  return endingOfStop(response.stopReason, updates.pending);
}

/** "Once" comes first, since an agent may save "always" in the user's settings. */
function answerPermission(
  options: PermissionOption[],
  tool: ToolKind,
  readOnly: boolean,
): RequestPermissionOutcome {
  const isAllowed = !readOnly || tool === "read" || tool === "search";
  const wanted = isAllowed ? ["allow_once", "allow_always"] : ["reject_once"];
  const [option] = wanted.flatMap((kind) => options.filter((each) => each.kind === kind));
  return option ? { outcome: "selected", optionId: option.optionId } : { outcome: "cancelled" };
}

function endingOfStop(stop: StopReason, pending: string[]): AgentEnding {
  if (stop === "end_turn") return endingWith(pending, "The agent");
  return { kind: "failed", reason: earlyStops.get(stop) ?? `The agent stopped early: ${stop}` };
}

/** The protocol has no codes for limits or outages. Some agents pass on the HTTP status. */
function endingOfError({ code, message, data }: RequestError): AgentEnding {
  const reason = data === undefined ? message : `${message} ${JSON.stringify(data)}`;
  const given = withStatus.safeParse(data).data;
  const status = given?.status ?? given?.statusCode ?? (code === authRequired ? 401 : code);
  return httpEnding(status, reason, null);
}
