import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { anthropicMessages } from "./anthropic-messages.ts";
import { geminiWire } from "./gemini-wire.ts";
import { openaiChat } from "./openai-chat.ts";
import { openaiResponses } from "./openai-responses.ts";
import { sendJson, type Exchange, type Fault, type Reply, type Wire } from "./wire.ts";

const wires: Wire[] = [anthropicMessages, geminiWire, openaiResponses, openaiChat];

export type Step = Reply | Fault | { fault: "hang" };

export interface ModelRequest extends Pick<Exchange, "model" | "prompt" | "turn"> {
  body: unknown;
}

export interface ScriptedModel {
  url: string;
  /** Those that reached the script, in order. */
  requests: ModelRequest[];
  /** Throws what the script threw, if it did. */
  close(): Promise<void>;
}

/** A stand-in for the vendors' APIs, on loopback, that answers as the script says. */
export async function startScriptedModel(
  script: (request: ModelRequest) => Step,
): Promise<ScriptedModel> {
  const requests: ModelRequest[] = [];
  const errors: unknown[] = [];

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const path = request.url?.split("?")[0] ?? "";
    const wire = request.method === "POST" && wires.find((each) => each.serves(path));
    if (!wire) return sendJson(response, 404, { error: { message: "Not scripted" } });
    const body = await json(request);
    const exchange = wire.read(body, path);
    if (exchange.isSideCall) return exchange.reply(response, { text: "Scripted" });

    const asked = { model: exchange.model, prompt: exchange.prompt, turn: exchange.turn, body };
    requests.push(asked);
    const step = script(asked);
    if (!("fault" in step)) exchange.reply(response, step);
    else if (step.fault !== "hang") exchange.fail(response, step);
  }

  const server = createServer((request, response) => {
    answer(request, response).catch((error: unknown) => {
      // An agent that is killed while it sends is no fault of the script.
      if (request.complete) errors.push(error);
      sendJson(response, 400, { error: { message: "The script threw" } });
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
