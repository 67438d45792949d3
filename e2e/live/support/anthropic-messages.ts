import { randomUUID } from "node:crypto";
import type { ServerResponse } from "node:http";

/** Text ends the session. A shell command is a tool call, and another turn follows it. */
export type Reply = { text: string } | { shell: string };

/** Of every reply. */
export const replyUsage = {
  input_tokens: 100,
  cache_creation_input_tokens: 200,
  cache_read_input_tokens: 1000,
  output_tokens: 50,
};

export const faults = {
  "400": [400, "invalid_request_error", "Bad request"],
  "401": [401, "authentication_error", "Invalid API key"],
  "404": [404, "not_found_error", "Not scripted"],
  "429": [429, "rate_limit_error", "Rate limit reached"],
  "500": [500, "api_error", "Internal server error"],
  "529": [529, "overloaded_error", "Overloaded"],
  billing: [400, "invalid_request_error", "Your credit balance is too low to access the API."],
} as const;

export function sendFault(response: ServerResponse, name: keyof typeof faults): void {
  const [status, type, message] = faults[name];
  // Told to wait this long, Claude Code gives up at once.
  if (status === 429) response.setHeader("retry-after", "3600");
  sendJson(response, status, { type: "error", error: { type, message } });
}

export function sendReply(
  response: ServerResponse,
  reply: Reply,
  { model, stream }: { model: string; stream?: boolean },
): void {
  const id = randomUUID().replaceAll("-", "");
  const { whole, opening, delta, stop_reason } = contentOf(reply, id);
  const message = { id: `msg_${id}`, type: "message", role: "assistant", model, usage: replyUsage };
  if (!stream) return sendJson(response, 200, { ...message, content: [whole], stop_reason });

  const usage = { ...replyUsage, output_tokens: 1 };
  const events = [
    { type: "message_start", message: { ...message, content: [], stop_reason: null, usage } },
    { type: "content_block_start", index: 0, content_block: opening },
    { type: "content_block_delta", index: 0, delta },
    { type: "content_block_stop", index: 0 },
    { type: "message_delta", delta: { stop_reason }, usage: replyUsage },
    { type: "message_stop" },
  ];
  response
    .writeHead(200, { "content-type": "text/event-stream" })
    .end(
      events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join(""),
    );
}

function contentOf(reply: Reply, id: string) {
  if ("text" in reply) {
    return {
      whole: { type: "text", text: reply.text },
      opening: { type: "text", text: "" },
      delta: { type: "text_delta", text: reply.text },
      stop_reason: "end_turn",
    };
  }
  const opening = { type: "tool_use", id: `toolu_${id}`, name: "Bash", input: {} };
  const input = { command: reply.shell };
  return {
    whole: { ...opening, input },
    opening,
    delta: { type: "input_json_delta", partial_json: JSON.stringify(input) },
    stop_reason: "tool_use",
  };
}

function sendJson(response: ServerResponse, status: number, body: object): void {
  response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
}
