import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { faults, sendFault, sendReply, type Reply } from "./anthropic-messages.ts";

export type Step = Reply | { fault: keyof typeof faults | "hang" };

export interface ModelRequest {
  /** The text of the first user message, with whatever the agent program adds to it. */
  prompt: string;
  /** How many answers this session has had. A retry has the same turn. */
  turn: number;
  body: unknown;
}

export interface ScriptedModel {
  url: string;
  /** Those that reached the script, in order. */
  requests: ModelRequest[];
  /** Throws what the script threw, if it did. */
  close(): Promise<void>;
}

interface MessagesBody {
  model: string;
  stream?: boolean;
  tools?: unknown[];
  messages: { role: string; content: string | { text?: string }[] }[];
}

/** A stand-in for the Anthropic API, on loopback, that answers as the script says. */
export async function startScriptedModel(
  script: (request: ModelRequest) => Step,
): Promise<ScriptedModel> {
  const requests: ModelRequest[] = [];
  const errors: unknown[] = [];

  function nextStep(body: MessagesBody): Step {
    // Titles and summaries are asked for without tools, and are no part of the session.
    if (!body.tools?.length) return { text: "Scripted" };
    const turn = body.messages.filter(({ role }) => role === "assistant").length;
    const request = { prompt: promptOf(body), turn, body };
    requests.push(request);
    return script(request);
  }

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (request.url?.split("?")[0] !== "/v1/messages") return sendFault(response, "404");
    const body = (await json(request)) as MessagesBody;
    const step = nextStep(body);
    if (!("fault" in step)) sendReply(response, step, body);
    else if (step.fault !== "hang") sendFault(response, step.fault);
  }

  const server = createServer((request, response) => {
    answer(request, response).catch((error: unknown) => {
      // An agent that is killed while it sends is no fault of the script.
      if (request.complete) errors.push(error);
      sendFault(response, "400");
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
      if (errors.length > 0) throw errors[0];
    },
  };
}

function promptOf({ messages }: MessagesBody): string {
  const content = messages.find(({ role }) => role === "user")?.content ?? "";
  return typeof content === "string" ? content : content.map(({ text }) => text ?? "").join("\n");
}
