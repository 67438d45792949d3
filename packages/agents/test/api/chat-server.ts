import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { onTestFinished } from "vitest";

export type Step = (response: ServerResponse) => void;

/** A server on loopback that takes these steps, one a request, and then repeats the last. */
export async function chatServer(...steps: Step[]) {
  const requests: { url?: string; authorization?: string; body: any }[] = [];
  const server = createServer((request, response) => {
    void json(request).then((body) => {
      const step = steps[requests.length] ?? steps.at(-1);
      requests.push({ url: request.url, authorization: request.headers.authorization, body });
      step?.(response);
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { url, requests, env: { OPENAI_BASE_URL: url } };
}

const usage = {
  prompt_tokens: 1100,
  prompt_tokens_details: { cached_tokens: 1000 },
  completion_tokens: 50,
};

export const event = (data: object) => `data: ${JSON.stringify(data)}\n\n`;
export const piece = (delta: object) => event({ choices: [{ delta }] });
export const ending = (finish_reason: string, counts: object = { usage }) =>
  event({ choices: [{ delta: {}, finish_reason }], ...counts });

export const streams =
  (...events: string[]): Step =>
  (response) =>
    response.writeHead(200, { "content-type": "text/event-stream" }).end(events.join(""));

export const says = (content: string) => streams(piece({ content }), ending("stop"));

export function uses(name: string, input: object | string): Step {
  const text = typeof input === "string" ? input : JSON.stringify(input);
  const call = { index: 0, id: "call", function: { name, arguments: text } };
  return streams(piece({ tool_calls: [call] }), ending("tool_calls"));
}

export const refuses =
  (status: number, headers = {}, error = {}): Step =>
  (response) =>
    response
      .writeHead(status, headers)
      .end(JSON.stringify({ error: { message: "Refused", ...error } }));
