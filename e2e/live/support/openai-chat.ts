import { randomUUID } from "node:crypto";
import type { ServerResponse } from "node:http";
import { sendJson, type Fault, type Reply, type Wire } from "./wire.ts";

interface Body {
  model: string;
  stream?: boolean;
  tools?: { function: { name: string } }[];
  messages: { role: string; content: string | { text?: string }[] | null }[];
}

export const openaiChat: Wire = {
  serves: (path) => path.endsWith("/chat/completions"),
  read(raw) {
    const body = raw as Body;
    return {
      isSideCall: !body.tools?.length,
      model: body.model,
      prompt: body.messages
        .filter(({ role }) => role === "user")
        .flatMap(({ content }) =>
          Array.isArray(content) ? content.map(({ text }) => text) : [content],
        )
        .join("\n"),
      turn: body.messages.filter(({ role }) => role === "assistant").length,
      reply: (response, reply) => sendReply(response, reply, body),
      fail: sendFault,
    };
  },
};

/** Of every reply: 100 fresh tokens in, 1000 from the cache, and 50 out. */
const usage = {
  prompt_tokens: 1100,
  prompt_tokens_details: { cached_tokens: 1000 },
  completion_tokens: 50,
  total_tokens: 1150,
};

const faults = {
  "400": [400, "invalid_request_error", "Bad request"],
  "401": [401, "invalid_api_key", "Invalid API key"],
  "404": [404, "model_not_found", "Not scripted"],
  "429": [429, "rate_limit_exceeded", "Rate limit reached"],
  limit: [429, "rate_limit_exceeded", "Usage limit reached"],
  "500": [500, "server_error", "Internal server error"],
  "529": [503, "server_is_overloaded", "Overloaded"],
  billing: [429, "insufficient_quota", "You exceeded your current quota."],
} as const;

function sendFault(response: ServerResponse, fault: Fault): void {
  const [status, code, message] = faults[fault.fault];
  if (fault.fault === "429") response.setHeader("retry-after", "3600");
  if (fault.fault === "limit") {
    response.setHeader("retry-after", new Date(fault.resetsAt).toUTCString());
  }
  sendJson(response, status, { error: { message, type: code, code, param: null } });
}

function sendReply(response: ServerResponse, reply: Reply, body: Body): void {
  const { message, finish_reason } = messageOf(reply, body);
  const head = { id: `chatcmpl-${randomUUID()}`, created: 0, model: body.model };
  if (!body.stream) {
    const choices = [{ index: 0, message, finish_reason }];
    return sendJson(response, 200, { ...head, object: "chat.completion", choices, usage });
  }

  const chunks = [
    { choices: [{ index: 0, delta: message, finish_reason: null }] },
    { choices: [{ index: 0, delta: {}, finish_reason }] },
    { choices: [], usage },
  ].map((chunk) => JSON.stringify({ ...head, object: "chat.completion.chunk", ...chunk }));
  response
    .writeHead(200, { "content-type": "text/event-stream" })
    .end([...chunks, "[DONE]"].map((data) => `data: ${data}\n\n`).join(""));
}

function messageOf(reply: Reply, { tools = [] }: Body) {
  if ("text" in reply) {
    return { message: { role: "assistant", content: reply.text }, finish_reason: "stop" };
  }
  const name = tools.map((tool) => tool.function.name).find((each) => /^(bash|shell)$/i.test(each));
  const input = JSON.stringify({ command: reply.shell, description: "Scripted" });
  const call = {
    index: 0,
    id: `call_${randomUUID()}`,
    type: "function",
    function: { name: name ?? "shell", arguments: input },
  };
  return {
    message: { role: "assistant", content: null, tool_calls: [call] },
    finish_reason: "tool_calls",
  };
}
